#version 460
// One error lists all that WebGPU lacks.
// error: 64-bit floats
// error: a texel buffer
layout(binding = 0) buffer Data { double number; };
layout(binding = 1) uniform samplerBuffer texels;
void main() { number = texelFetch(texels, 0).x; }
