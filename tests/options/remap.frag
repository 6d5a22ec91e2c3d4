#version 460
// A binding of the module, a sampler that is split off and push constants all move. The texture stays.
// flags: --remap 0:0=2:7 --remap 0:1.sampler=1:0 --remap push-constants=3:4
// wgsl: @group(2) @binding(7) var<uniform> scale
// wgsl: @group(0) @binding(1) var albedo: texture_2d<f32>
// wgsl: @group(1) @binding(0) var albedo_sampler: sampler
// wgsl: @group(3) @binding(4) var<uniform> push
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;
layout(set = 0, binding = 0) uniform Scale { vec4 scale; };
layout(set = 0, binding = 1) uniform sampler2D albedo;
layout(push_constant) uniform Push { vec4 bias; };
void main() { colour = texture(albedo, uv) * scale + bias; }
