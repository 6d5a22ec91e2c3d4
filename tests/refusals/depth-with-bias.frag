#version 460
// WGSL has no bias for a depth texture.
// flags: --depth 0:0=true
// error: sampling a depth texture with a bias
// error: leave out the option `depth`
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;
layout(binding = 0) uniform sampler2D distances;
void main() { colour = texture(distances, uv, 1.5); }
