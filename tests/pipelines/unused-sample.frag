// A sample that nothing uses leaves only the comparison sampler, which has the role of a second one.
// not: textureSample(
#version 450
layout(binding=0) uniform texture2D t; layout(binding=2) uniform texture2D c; layout(binding=1) uniform sampler s;
layout(location=0) in vec3 uv; layout(location=0) out vec4 o;
void main(){ vec4 unused=texture(sampler2D(c,s),uv.xy); o=vec4(texture(sampler2DShadow(t,s),uv)); }
