// A comparison by gradients is exact if the sampler allows only level 0.
// flags: --sampler 0:0=linear,less,lod-max-clamp:0
// wgsl: textureSampleCompareLevel(
// run: same
#version 460
layout(binding = 0) uniform sampler2DShadow shadow;
layout(location = 0) in vec3 uv;
layout(location = 0) out vec4 colour;
void main() { colour = vec4(textureGrad(shadow, uv, dFdx(uv.xy), dFdy(uv.xy))); }
