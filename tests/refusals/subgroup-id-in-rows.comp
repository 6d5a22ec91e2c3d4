#version 460
// naga has this built-in only in a one-dimensional workgroup.
// error: SubgroupId in a workgroup with more than one row
#extension GL_KHR_shader_subgroup_basic : require
layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 0) buffer Data { uint ids[64]; };
void main() { ids[gl_LocalInvocationIndex] = gl_SubgroupID; }
