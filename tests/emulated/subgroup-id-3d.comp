// For wgpu the rows are joined, and each invocation keeps its ids.
// wgsl: @workgroup_size(4, 3, 2)
// run: same
#version 450
#extension GL_KHR_shader_subgroup_basic : require
layout(local_size_x = 4, local_size_y = 3, local_size_z = 2) in;
layout(binding = 0) buffer B { uvec4 d[]; };
void main() {
  // Vulkan does not say which subgroup an invocation is in.
  bool is_placed = gl_SubgroupID < gl_NumSubgroups && gl_SubgroupInvocationID < gl_SubgroupSize;
  d[gl_LocalInvocationIndex] = uvec4(gl_LocalInvocationID + 16 * gl_GlobalInvocationID + 256 * gl_WorkGroupSize, is_placed);
}
