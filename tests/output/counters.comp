// A loop's counter is the integer that it tests, and goes in the `for` even if other variables are declared after it.
// build: -O
// run: same
// wgsl: for (var i = 0u; i <
// not: while
// not: for (;
#version 450
layout(local_size_x = 4) in;
layout(binding = 0) buffer Words { uint words[]; };
void main() {
    uint stride = gl_LocalInvocationIndex + 1u, count = words[stride] & 3u, sum = 0u;
    for (uint at = 8u, turn = 0u; turn < count; at += stride, turn++) {
        sum += words[at];
    }
    words[32u + stride] = sum;
}
