#version 450
#extension GL_EXT_nonuniform_qualifier : require
// Through naga's SPIR-V, a length query would take one invocation's buffer for all.
// flags: --target wgpu
// error: the length of a buffer that a non-uniform index picks
layout(local_size_x = 16) in;
layout(binding = 0) buffer Result { vec4 result[16]; };
layout(binding = 1) readonly buffer Mesh { vec4 points[]; } meshes[2000];
void main() { result[0].x = float(meshes[nonuniformEXT(gl_LocalInvocationIndex)].points.length()); }
