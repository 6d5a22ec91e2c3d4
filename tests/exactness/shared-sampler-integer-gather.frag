// WebGPU does not filter integers either, so a gather of them gets a sampler of its own.
// run: same
// reflect: "origin": "0:2.non-filtering"
// reflect: "sampleType": "float"
#version 450
layout(binding = 0) uniform texture2D albedo;
layout(binding = 1) uniform utexture2D ids;
layout(binding = 2) uniform sampler common_sampler;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;
void main() {
  colour = texture(sampler2D(albedo, common_sampler), uv) + vec4(textureGather(usampler2D(ids, common_sampler), uv) & 3u);
}
