#version 460
// A multisampled texture has one layer.
// error: a multisampled array texture
layout(location = 0) out vec4 colour;
layout(binding = 0) uniform sampler2DMSArray layers;
void main() { colour = texelFetch(layers, ivec3(1), 0); }
