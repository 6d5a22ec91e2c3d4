#version 460
// One error lists all that WebGPU lacks.
// error: 64-bit floats
// error: a multisampled array texture
layout(binding = 0) buffer Data { double number; };
layout(binding = 1) uniform sampler2DMSArray texels;
void main() { number = texelFetch(texels, ivec3(0), 0).x; }
