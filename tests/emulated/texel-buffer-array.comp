// Texel buffers in an array each have a format of their own, and can be passed to functions.
// flags: --format 0:1=rgb32float --format 0:1[1]=bgra8unorm
// wgsl: array<array<f32, 3>>
// run: same
#version 450
layout(local_size_x = 4) in;
layout(binding = 0) buffer Result { uint which; vec4 colours[]; };
layout(binding = 1) uniform samplerBuffer tables[2];
vec4 last(samplerBuffer table, int back) { return texelFetch(table, textureSize(table) - back); }
void main() { colours[gl_LocalInvocationIndex] = last(tables[which & 1], int(gl_LocalInvocationIndex) + 1) + last(tables[1], 7); }
