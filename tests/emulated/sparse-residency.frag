#version 460
// Every texel is resident, and a clamp at level 0 changes nothing.
// wgsl: textureSample(
// not: textureSampleLevel
#extension GL_ARB_sparse_texture2 : require
#extension GL_ARB_sparse_texture_clamp : require
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;
layout(binding = 0) uniform sampler2D picture;
void main() {
  float finest = 0.0;
  vec4 texel;
  colour = sparseTexelsResidentARB(sparseTextureClampARB(picture, uv, finest, texel)) ? texel : vec4(0.0);
}
