// A texture that holds colours whenever it is sampled keeps its filter, though another branch compares it.
// flags: --depth 0:0=false
// reflect: "sampleType": "float"
// reflect: "assumed": [ "depth" ]
#version 460
layout(binding = 0) uniform texture2D slot;
layout(binding = 1) uniform sampler plain;
layout(binding = 2) uniform samplerShadow comparing;
layout(constant_id = 0) const bool IS_SHADOW = false;
layout(location = 0) in vec3 uv;
layout(location = 0) out vec4 colour;
void main() {
  if (IS_SHADOW) colour = vec4(texture(sampler2DShadow(slot, comparing), uv));
  else colour = texture(sampler2D(slot, plain), uv.xy);
}
