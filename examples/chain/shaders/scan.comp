#version 450
// The running sum of each row of 64.
#include "common.glsl"

shared float row[64];

void main() {
    uint index = gl_GlobalInvocationID.x, column = gl_LocalInvocationIndex;
    row[column] = index < count ? a[index] : 0.0;
    barrier();
    float sum = 0.0;
    for (uint before = 0; before <= column; before++) sum += row[before];
    if (index < count) result[index] = sum;
}
