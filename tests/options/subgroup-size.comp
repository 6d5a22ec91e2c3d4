#version 460
#extension GL_KHR_shader_subgroup_arithmetic : require
// The width is an override, whose given default is a multiple of the size.
// flags: --subgroup-size 8 --override 0=16
// wgsl: enable subgroup_size_control;
// wgsl: @subgroup_size(8)
// reflect: "subgroup-size-control"
// reflect: "subgroupSize": 8
// only: dawn
layout(local_size_x_id = 0) in;
layout(binding = 0) buffer Data { uint words[16]; };
void main() { words[gl_LocalInvocationIndex] = subgroupAdd(words[gl_LocalInvocationIndex]); }
