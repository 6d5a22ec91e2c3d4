// A cluster and an exclusive scan count the active lanes, wherever helper invocations lie. Each channel is 1.
// run: same
// not: subgroupShuffle
#version 450
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_clustered : require
layout(location = 0) out vec4 colour;
void main() {
  uint bit = 1u << (gl_SubgroupInvocationID & 31u), present = subgroupOr(bit);
  uint quad = 15u << (gl_SubgroupInvocationID & 28u);
  colour = vec4(
    subgroupClusteredOr(bit, 4) == (present & quad),
    subgroupExclusiveOr(bit) == (present & (bit - 1u)),
    subgroupClusteredMin(gl_FragCoord.y, 2) <= gl_FragCoord.y,
    1.0);
}
