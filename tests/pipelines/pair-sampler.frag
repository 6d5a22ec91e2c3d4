// See pair-sampler.vert.
#version 450
layout(binding = 0) uniform sampler shared_sampler;
layout(binding = 2) uniform utexture2D materials;
layout(location = 0) in vec3 light;
layout(location = 0) out vec4 colour;
void main() { colour = vec4(light, textureGather(usampler2D(materials, shared_sampler), vec2(0.3)).x & 7u); }
