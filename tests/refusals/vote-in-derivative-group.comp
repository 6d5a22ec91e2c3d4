// In Vulkan a quad lies within one subgroup, so it branches together on a vote. WGSL's subgroups may split it.
// error: a subgroup operation or id in a workgroup of derivative groups
#version 460
#extension GL_NV_compute_shader_derivatives : require
#extension GL_KHR_shader_subgroup_vote : require
layout(local_size_x = 8, local_size_y = 2) in;
layout(derivative_group_quadsNV) in;
layout(binding = 0) buffer Result { float slope; };
void main() {
  bool is_wanted = gl_LocalInvocationIndex == 0u;
  if (subgroupAny(is_wanted)) {
    float down = dFdyFine(10.0 * float(gl_LocalInvocationID.y));
    if (is_wanted) slope = down;
  }
}
