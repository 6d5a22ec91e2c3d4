#version 460
// Standard WGSL has to enable subgroups.
// flags: --target standard
// wgsl: enable subgroups;
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_GOOGLE_include_directive : require
#include "../run/case.glsl"
void main() { put(subgroupAdd(U(5))); }
