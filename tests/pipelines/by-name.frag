// Names tell apart a buffer, a texture and a sampler on one binding, as HLSL's b0, t0 and s0 are.
// flags: --remap albedo=1:0 --remap smooth_sampler=1:1 --depth shadow=true --remap Tint=2:4
// wgsl: @group(1) @binding(0) var albedo
// wgsl: @group(1) @binding(1) var smooth_sampler
// wgsl: @group(2) @binding(4) var<uniform>
// wgsl: var shadow: texture_depth_2d
// reflect: "sourceName": "Tint"
#version 450
#extension GL_EXT_samplerless_texture_functions : require
layout(binding = 0) uniform Tint { vec4 tint; };
layout(binding = 0) uniform texture2D albedo;
layout(binding = 0) uniform sampler smooth_sampler;
layout(binding = 1) uniform texture2D shadow;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;
void main() { colour = tint * texture(sampler2D(albedo, smooth_sampler), uv) * texelFetch(shadow, ivec2(0), 0).x; }
