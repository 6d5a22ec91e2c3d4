#version 460
// Votes, ballots, broadcasts, and the subgroup built-ins.
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_vote : require
#include "feature.glsl"
layout(local_size_x = 32) in;
void main() {
  uint u = noise(ME), lane = gl_SubgroupInvocationID;
  put(lane); put(gl_SubgroupSize); put(gl_SubgroupID); put(gl_NumSubgroups); put(subgroupElect());
  put(subgroupAll(u % 8u != 0u)); put(subgroupAny(u % 8u == 0u));
  put(subgroupAllEqual(ME / 12u)); put(subgroupAllEqual(vec2(1.0, ME / 20u))); put(subgroupAllEqual(ME < 12u));
  uvec4 ballot = subgroupBallot(u % 3u == 0u || lane == 2u);
  put(ballot); put(subgroupInverseBallot(ballot)); put(subgroupBallotBitExtract(ballot, u % 4u));
  put(subgroupBallotBitCount(ballot)); put(subgroupBallotBitCount(uvec4(~0u)));
  put(subgroupBallotInclusiveBitCount(ballot)); put(subgroupBallotExclusiveBitCount(ballot));
  put(subgroupBallotFindLSB(ballot)); put(subgroupBallotFindMSB(ballot));
  put(subgroupBroadcast(u, 3u)); put(subgroupBroadcast(u % 2u == 0u, 1u)); put(subgroupBroadcastFirst(int(u)));
  uvec4 present = subgroupBallot(true);
  put(gl_SubgroupEqMask); put(gl_SubgroupLtMask); put(gl_SubgroupLeMask);
  put(gl_SubgroupGtMask & present); put(gl_SubgroupGeMask & present);
}
