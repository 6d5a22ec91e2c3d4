// An old version of a variable keeps its value while a later exit, or the next turn of a loop, can still see it.
// build: -O
// run: same
#version 450
layout(local_size_x = 16) in;
layout(binding = 0) buffer IO { uint io[]; };
layout(binding = 1) buffer Results { uint results[]; };
void main() {
    uint t = gl_LocalInvocationIndex, sum = 1u, before;
    for (uint i = 0u;; i++) {
        before = sum;
        if (i < t) sum += io[i] % 4u + 1u;
        if (i >= 5u) break;
    }
    results[t] = before;
    for (uint i = 0u; i < 4u; i++) {
        uint own = sum;
        if (i < t) own += io[i] % 4u + 1u;
        results[16u + 4u * t + i] = own;
    }
}
