// With pair-sampler.frag, which gathers integers through it, the sampler is split, and still filters here.
#version 450
layout(binding = 0) uniform sampler shared_sampler;
layout(binding = 1) uniform texture2D heights;
layout(location = 0) in vec3 position;
layout(location = 0) out vec3 light;
void main() {
  light = textureLod(sampler2D(heights, shared_sampler), position.xy, 0.0).xyz;
  gl_Position = vec4(position, 1.0);
}
