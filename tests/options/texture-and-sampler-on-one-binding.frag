#version 460
// Vulkan allows this for a combined descriptor. The sampler gets the number that a combined one would.
// wgsl: @binding(3) var picture: texture_2d<f32>
// wgsl: @binding(503) var filtering: sampler
// reflect: "origin": "0:3.sampler"
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;
layout(binding = 3) uniform texture2D picture;
layout(binding = 3) uniform sampler filtering;
void main() { colour = texture(sampler2D(picture, filtering), uv); }
