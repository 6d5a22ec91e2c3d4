#version 460
// Past level 0 only loads reach integers, and they do not wrap as the sampler does.
// error: may not be at level 0
// error: --sampler 0:0=addressModeU:VALUE,addressModeV:VALUE
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;
layout(binding = 0) uniform usampler2D indices;
void main() { colour = vec4(texture(indices, uv)); }
