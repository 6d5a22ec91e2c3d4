#version 460
// Only a sampler can clamp the level.
// error: MinLod
// error: --allow min-lod
#extension GL_ARB_sparse_texture_clamp : require
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;
layout(binding = 0) uniform sampler2D picture;
void main() { colour = textureClampARB(picture, uv, 1.0); }
