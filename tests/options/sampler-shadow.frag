#version 460
// A shadow map with a white border is compared, and is also filtered as plain depths, which takes loads.
// flags: --sampler 0:1=linear,clamp-to-border,opaque-white,less-equal,lod-max-clamp:0 --depth-format 0:0=unorm
// flags: --sampler 0:2=linear,lod-max-clamp:0
// wgsl: textureSampleCompareLevel(
// wgsl: textureLoad(
// reflect: "compare": "less-equal"
// run: same
layout(binding = 0) uniform texture2D shadows;
layout(binding = 1) uniform samplerShadow comparing;
layout(binding = 2) uniform sampler plain;
layout(location = 0) out vec4 colour;
void main() {
  vec3 place = gl_FragCoord.xyx / 16.0 - 0.234375;
  colour = texture(sampler2D(shadows, plain), place.xy);
  colour.g = texture(sampler2DShadow(shadows, comparing), place);
}
