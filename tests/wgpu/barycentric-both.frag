#version 460
// naga takes only one of the two in an entry point.
// flags: --target wgpu
// error: both with and without perspective
#extension GL_EXT_fragment_shader_barycentric : require

layout(location = 0) out vec3 colour;
void main() { colour = gl_BaryCoordEXT - gl_BaryCoordNoPerspEXT; }
