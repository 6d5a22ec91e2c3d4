#version 460
// Shuffles and quad operations, and a broadcast from a lane chosen at run time.
// Target vulkan1.2
#extension GL_KHR_shader_subgroup_shuffle : require
#extension GL_KHR_shader_subgroup_shuffle_relative : require
#extension GL_KHR_shader_subgroup_quad : require
#extension GL_KHR_shader_subgroup_ballot : require
#include "feature.glsl"
layout(local_size_x = 32) in;
void main() {
  uint u = noise(ME), lane = gl_SubgroupInvocationID, chosen = noise(0u) % 4u;
  put(subgroupShuffle(u, u % 4u)); put(subgroupShuffle(u % 2u == 0u, lane ^ 1u));
  put(subgroupShuffleXor(int(u), 3u)); put(subgroupShuffleXor(uvec4(u, ME, 1u, 2u), chosen));
  uint up = subgroupShuffleUp(u, 2u), down = subgroupShuffleDown(u, chosen);
  put(lane >= 2u ? up : 0u); put(lane + chosen < gl_SubgroupSize ? down : 0u);
  put(subgroupBroadcast(u, chosen));
  put(subgroupQuadBroadcast(u, 2u)); put(subgroupQuadBroadcast(float(ME), chosen));
  put(subgroupQuadSwapHorizontal(u));
  put(subgroupQuadSwapVertical(u % 2u == 0u)); put(subgroupQuadSwapDiagonal(int(u)));
}
