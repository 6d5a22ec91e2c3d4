// A version of a variable that decides on a barrier stays uniform, though a later version is not.
// build: -O
// run: same
// not: waiting_for
#version 450
layout(local_size_x = 16) in;
layout(binding = 0) uniform Sizes { uint rows, columns; };
layout(binding = 1) buffer Words { uint words[]; };
shared uint mirror[16];
void main() {
    uint t = gl_LocalInvocationIndex, count = 3u;
    if (rows > 1u) {
        words[t] = 1u;
        count = rows * columns;
    }
    if (count > 2u) {
        mirror[t] = t;
        barrier();
        words[t] = mirror[15u - t];
    }
    if (t > 3u) count += words[t + 16u];
    words[t + 32u] = count;
}
