// The subgroup id of a workgroup of several rows translates: as it is for Dawn, and in one row for wgpu.
// wgsl: @workgroup_size(32, 4)
// run: same
#version 450
#extension GL_KHR_shader_subgroup_arithmetic : require
layout(local_size_x = 32, local_size_y = 4) in;
layout(binding = 0) buffer B { uint d[]; };
void main() { uint s = subgroupAdd(1u); if (subgroupElect()) d[gl_SubgroupID] = s; }
