// The versions that an optimizer makes of a variable are one variable again.
// build: -O
// run: same
// wgsl: temp += buffer_0_0[i + 32u];
// unlike: else
#version 450
layout(local_size_x = 16) in;
layout(binding = 0) buffer IO { uint io[]; };
layout(binding = 1) buffer Results { uint results[]; };
void main() {
    uint t = gl_LocalInvocationIndex, sum = 0u;
    for (uint i = 0u; i < 16u; i++) {
        if (i < t) sum += io[i + 32u];
    }
    results[t] = sum;
}
