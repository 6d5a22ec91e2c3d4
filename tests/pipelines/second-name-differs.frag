// One descriptor has one state.
// flags: --sampler raw=less,nearest --sampler shadow=less,linear
// error: `raw` and `shadow` are one descriptor, and the options for the two names differ
#version 450
layout(binding=0) uniform sampler2DShadow shadow; layout(binding=0) uniform sampler2D raw;
layout(location=0) in vec3 uv; layout(location=0) out vec4 o;
void main(){ o=texture(raw,uv.xy)+texture(shadow,uv);}
