#version 460
// WGSL samples only floats.
// error: sampling an integer texture
// error: use a fetch or a gather
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;
layout(binding = 0) uniform usampler2D indices;
void main() { colour = vec4(texture(indices, uv)); }
