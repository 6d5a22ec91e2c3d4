#version 460
// The module uses the number that the split-off sampler would get.
// flags: --remap 0:1.sampler=0:2
// wgsl: @binding(2) var albedo_sampler
// wgsl: @binding(501) var<uniform> tint
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;
layout(binding = 1) uniform sampler2D albedo;
layout(binding = 501) uniform Scale { vec4 scale; } tint;
void main() { colour = texture(albedo, uv) * tint.scale; }
