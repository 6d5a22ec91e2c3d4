// Vulkan ties lanes to derivative quads, and WGSL does not, so a shader must not find its neighbour by its lane.
// error: a subgroup operation or id
#version 450
#extension GL_NV_compute_shader_derivatives: require
#extension GL_KHR_shader_subgroup_basic: require
layout(local_size_x=8,local_size_y=8) in; layout(derivative_group_quadsNV) in;
layout(binding=0) buffer B{float o[];};
void main(){ float y=float(gl_LocalInvocationID.y); o[gl_LocalInvocationIndex]=y+dFdyFine(y)*((gl_SubgroupInvocationID&2u)==0u?1.:-1.); }
