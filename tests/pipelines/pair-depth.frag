// See pair-depth.vert.
#version 450
layout(binding = 0) uniform sampler2DShadow shadow;
layout(location = 0) in vec3 light;
layout(location = 0) out vec4 colour;
void main() { colour = vec4(texture(shadow, light)); }
