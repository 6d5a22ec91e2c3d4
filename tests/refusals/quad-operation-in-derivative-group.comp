#version 460
// Vulkan makes this the neighbour in Y. WGSL does not say which invocations share a quad.
// error: a subgroup operation or id
#extension GL_NV_compute_shader_derivatives : require
#extension GL_KHR_shader_subgroup_quad : require
layout(local_size_x = 8, local_size_y = 8) in;
layout(derivative_group_quadsNV) in;
layout(binding = 0) buffer Results { uint below[]; };
void main() { below[gl_LocalInvocationIndex] = subgroupQuadSwapVertical(gl_LocalInvocationIndex); }
