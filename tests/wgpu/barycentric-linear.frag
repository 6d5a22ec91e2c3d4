#version 460
// The weights without perspective.
// flags: --target wgpu
// wgsl: @builtin(barycentric_no_perspective)
// not: enable
#extension GL_EXT_fragment_shader_barycentric : require

layout(location = 0) out vec3 colour;
void main() { colour = gl_BaryCoordNoPerspEXT; }
