// A name tells a texture from the sampler on its binding, and a block without one goes by its type's.
// flags: --remap albedo=1:0 --remap smooth_sampler=1:1 --remap Tint=2:4
// wgsl: @group(1) @binding(0) var albedo
// wgsl: @group(1) @binding(1) var smooth_sampler
// wgsl: @group(2) @binding(4) var<uniform>
// reflect: "sourceName": "Tint"
#version 450
layout(binding = 1) uniform Tint { vec4 tint; };
layout(binding = 0) uniform texture2D albedo;
layout(binding = 0) uniform sampler smooth_sampler;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;
void main() { colour = tint * texture(sampler2D(albedo, smooth_sampler), uv); }
