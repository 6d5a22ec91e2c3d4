#version 460
// WebGPU cannot both read and write this format.
// error: read-write access to an rg32float storage image
layout(binding = 0, rg32f) uniform image2D pairs;
void main() { imageStore(pairs, ivec2(0), imageLoad(pairs, ivec2(1))); }
