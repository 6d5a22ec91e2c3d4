#version 460
// Every reduction and scan, on each type.
#extension GL_KHR_shader_subgroup_arithmetic : require
#include "feature.glsl"
layout(local_size_x = 32) in;
#define SCANS(op, v) put(subgroup##op(v)); put(subgroupInclusive##op(v)); put(subgroupExclusive##op(v))
void main() {
  uint u = noise(ME);
  int i = int(u);
  float f = float(u % 3u) + 1.0;
  SCANS(Add, u); SCANS(Mul, (i | 1)); SCANS(Add, f);
  SCANS(Min, u); SCANS(Max, u); SCANS(Min, i); SCANS(Max, i);
  SCANS(And, (u | u >> 3)); SCANS(Or, (i & i >> 3)); SCANS(Xor, u);
  SCANS(And, (u % 8u != 0u)); SCANS(Or, (u % 8u == 0u)); SCANS(Xor, (u % 2u == 0u));
  SCANS(Add, uvec4(u, ME, 1u, u >> 9));
  put(subgroupMul(u % 8u == 0u ? 2.0 : 1.0));
  put(subgroupMin(f)); put(subgroupInclusiveMax(f));
  // The first lane of an exclusive scan holds an infinity.
  put(min(subgroupExclusiveMin(f), 9.0));
}
