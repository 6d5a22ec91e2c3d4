// HLSL's `t0` and `s0` share a binding, and each has options of its own.
#version 450
layout(binding = 0) uniform texture2D picture;
layout(binding = 0) uniform sampler edges;
layout(location = 0) out vec4 colour;
void main() { colour = texture(sampler2D(picture, edges), gl_FragCoord.xy / 24.0); }
