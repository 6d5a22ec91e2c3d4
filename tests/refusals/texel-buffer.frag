#version 460
// WebGPU has no texel buffers.
// error: a texel buffer
// error: use a storage buffer
layout(location = 0) out vec4 colour;
layout(binding = 0) uniform samplerBuffer texels;
void main() { colour = texelFetch(texels, 1); }
