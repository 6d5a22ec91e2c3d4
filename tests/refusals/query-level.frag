#version 460
// WGSL cannot ask which level would be sampled.
// error: OpImageQueryLod
// error: --allow lod-query
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;
layout(binding = 0) uniform sampler2D picture;
void main() { colour = textureQueryLod(picture, uv).xyxy; }
