// A choice among textures that is repeated is one function.
// run: same
// wgsl: fn layers_sample(index: u32, coords: vec2f) -> vec4f
#version 450
layout(binding = 0) uniform sampler2D layers[4];
layout(binding = 1) uniform Material { uint base; uint detail; } material;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;
void main() { colour = texture(layers[material.base & 3], uv) * texture(layers[material.detail & 3], uv.yx); }
