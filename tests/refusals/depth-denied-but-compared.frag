#version 460
// Only a depth texture can be compared against.
// flags: --depth 0:0=false
// error: the option `depth` does not fit the type or the use of `shadow` (0:0)
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;
layout(binding = 0) uniform sampler2DShadow shadow;
void main() { colour = vec4(texture(shadow, vec3(uv, 0.5))); }
