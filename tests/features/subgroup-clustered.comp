#version 460
// Reductions within clusters.
#extension GL_KHR_shader_subgroup_clustered : require
#include "feature.glsl"
layout(local_size_x = 32) in;
void main() {
  uint u = noise(ME);
  put(subgroupClusteredAdd(u, 1u)); put(subgroupClusteredAdd(u, 2u)); put(subgroupClusteredMul(u, 4u));
  put(subgroupClusteredMin(int(u), 4u)); put(subgroupClusteredMax(u, 2u));
  put(subgroupClusteredAnd(u, 2u)); put(subgroupClusteredOr(u % 4u == 0u, 4u)); put(subgroupClusteredXor(u, 4u));
  put(subgroupClusteredAdd(float(u % 16u), 4u));
}
