// A gradient is zero only if every caller passes zero.
// error: --allow comparison-level
#version 450
layout(binding = 0) uniform sampler2DShadow shadow;
layout(location = 0) in vec4 at;
layout(location = 0) out vec4 lit;
float tap(const vec2 slope) { return textureGrad(shadow, at.xyz, slope, slope); }
void main() { lit = vec4(tap(vec2(0.0)), tap(at.ww), 0.0, 1.0); }
