// Each instruction of the older ballot and vote extensions has a subgroup function.
// run: same
#version 450
#extension GL_ARB_shader_ballot : require
#extension GL_ARB_shader_group_vote : require
#extension GL_ARB_gpu_shader_int64 : require
layout(local_size_x = 16) in;
layout(binding = 0) buffer Data { uint given[16]; uvec4 results[16]; };
void main() {
  uint own = given[gl_LocalInvocationIndex];
  bool is_odd = (own & 1u) != 0u;
  uint votes = uint(anyInvocationARB(is_odd)) + 2u * uint(allInvocationsARB(is_odd)) + 4u * uint(allInvocationsEqualARB(is_odd));
  uint odd_before = uint(ballotARB(is_odd) & gl_SubGroupLtMaskARB);
  results[gl_LocalInvocationIndex] = uvec4(votes, odd_before, readFirstInvocationARB(own), readInvocationARB(own, 3u));
}
