#version 460
// A vertex shader has subgroup operations, and their results do not depend on who shares the subgroup.
// flags: --target wgpu
// wgsl: subgroupMax
// reflect: wgpu-subgroup-vertex
#extension GL_KHR_shader_subgroup_arithmetic : require
layout(location = 0) out uint isCovered;
void main() {
  gl_Position = vec4(gl_VertexIndex & 1, gl_VertexIndex >> 1, 0.5, 1);
  isCovered = uint(subgroupMax(gl_VertexIndex) >= gl_VertexIndex);
}
