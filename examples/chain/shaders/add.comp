#version 450
// Repeats `b` if it is shorter.
#include "common.glsl"

void main() {
    uint index = gl_GlobalInvocationID.x;
    if (index < count) result[index] = a[index] + b[index % b.length()];
}
