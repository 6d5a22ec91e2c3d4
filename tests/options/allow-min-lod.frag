#version 460
// A sample that would be finer than the clamp is replaced by one at the clamp.
// flags: --allow min-lod
// wgsl: textureSampleLevel(picture, picture_sampler, quotient, 1.5f)
#extension GL_ARB_sparse_texture_clamp : require
layout(location = 0) out vec4 colour;
layout(binding = 0) uniform sampler2D picture;
void main() { colour = textureClampARB(picture, gl_FragCoord.xy / 32.0, 1.5); }
