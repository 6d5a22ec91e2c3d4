#version 460
// WGSL compares only against an implicit level, or level 0. This level is 0, but not a constant.
// error: a depth comparison with a bias, gradient or level other than 0
// error: --allow comparison-level
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;
layout(binding = 0) uniform sampler2DShadow shadow;
void main() { colour = vec4(textureLod(shadow, vec3(uv, 0.5), floor(gl_FragCoord.x / 4096.0))); }
