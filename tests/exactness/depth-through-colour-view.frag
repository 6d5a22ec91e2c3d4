// WebGPU leaves all channels but the first of a depth format to the device, and Vulkan makes them 0, 0 and 1.
// wgsl: .x, 0f, 0f, 1f)
// not: textureGather
// run: same
#version 460
layout(binding = 0) uniform texture2D depths;
layout(binding = 1) uniform sampler plain;
layout(binding = 2) uniform samplerShadow comparing;
layout(location = 0) in vec3 uv;
layout(location = 0) out vec4 colour;
void main() {
  colour = texture(sampler2D(depths, plain), uv.xy) + texture(sampler2DShadow(depths, comparing), uv)
    + textureGather(sampler2D(depths, plain), uv.xy, 3);
}
