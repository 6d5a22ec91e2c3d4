#version 460
// A shuffle's mask may differ from lane to lane, which WGSL's subgroupShuffleXor does not allow.
// wgsl: subgroupShuffle(
#extension GL_KHR_shader_subgroup_shuffle : require
#include "feature.glsl"
layout(local_size_x = 4) in;
void main() { put(subgroupShuffleXor(noise(ME), (ME * 3u + 1u) & 3u)); }
