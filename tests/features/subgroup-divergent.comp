#version 460
// A subgroup barrier orders memory, and operations under a branch see only the invocations that took it.
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require
#include "feature.glsl"
layout(local_size_x = 32) in;
shared uint ring[32];
void main() {
  uint u = noise(ME), first = gl_SubgroupID * gl_SubgroupSize;
  ring[first + gl_SubgroupInvocationID] = u;
  subgroupMemoryBarrierShared();
  subgroupBarrier();
  put(ring[first + (gl_SubgroupInvocationID ^ 1u)]);
  if (u % 3u != 0u) {
    put(subgroupElect()); put(subgroupBroadcastFirst(u)); put(subgroupBallot(true));
    put(subgroupExclusiveAdd(u)); put(subgroupInclusiveMin(u)); put(subgroupExclusiveXor(u));
  }
}
