// WGSL has no comparison by gradients, so every element is sampled with the quad together.
// run: same
// wgsl: select(
// not: switch
#version 450
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) uniform sampler2DShadow shadows[3];
layout(location = 0) in vec3 position;
layout(location = 0) out vec4 colour;
void main() { colour = vec4(texture(shadows[nonuniformEXT(int(gl_FragCoord.x) % 3)], position)); }
