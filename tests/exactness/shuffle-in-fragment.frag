// Shuffles and broadcasts reach every active lane, though helper invocations leave gaps. Each channel is 1.
// Target vulkan1.2
// run: same
// not: subgroupShuffle
#version 450
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_shuffle : require
#extension GL_KHR_shader_subgroup_shuffle_relative : require
layout(location = 0) out vec4 colour;
void main() {
  uint own = gl_SubgroupInvocationID, last = subgroupBallotFindMSB(subgroupBallot(true));
  colour = vec4(
    subgroupShuffle(gl_FragCoord.xy, own) == gl_FragCoord.xy,
    subgroupBroadcast(own + 5u, last) == last + 5u,
    subgroupShuffleXor(own, own ^ last) == last,
    subgroupShuffleDown(int(own), last - own) == int(last));
}
