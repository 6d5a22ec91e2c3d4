// See pair-sampler.vert.
#version 450
layout(binding = 0) uniform samplerShadow shared_sampler;
layout(binding = 2) uniform texture2D shadow;
layout(location = 0) in vec3 light;
layout(location = 0) out vec4 colour;
void main() { colour = vec4(texture(sampler2DShadow(shadow, shared_sampler), light)); }
