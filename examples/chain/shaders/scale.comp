#version 450
#include "common.glsl"

void main() {
    uint index = gl_GlobalInvocationID.x;
    if (index < count) result[index] = a[index] * factor;
}
