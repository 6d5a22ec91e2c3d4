// A texture holds depth even if nothing uses its comparison.
// reflect: "type": "non-filtering"
#version 450
layout(binding=0) uniform texture2D t; layout(binding=2) uniform texture2D c; layout(binding=1) uniform sampler s;layout(binding=3) uniform samplerShadow z;
layout(location=0) in vec3 uv; layout(location=0) out vec4 o;
void main(){ float unused=texture(sampler2DShadow(t,z),uv); o=texture(sampler2D(c,s),uv.xy)+texture(sampler2D(t,s),uv.xy); }
