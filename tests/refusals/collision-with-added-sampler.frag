#version 460
// The module uses the number that the split-off sampler would get.
// error: both need group 0, binding 501
// error: --remap
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;
layout(binding = 1) uniform sampler2D albedo;
layout(binding = 501) uniform Scale { vec4 scale; } tint;
void main() { colour = texture(albedo, uv) * tint.scale; }
