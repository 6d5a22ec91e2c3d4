#version 460
// Atomics on vector lanes and on members of structs that are also copied whole.
#include "feature.glsl"
layout(local_size_x = 16) in;
struct Tally { uint count; ivec2 range; float weight; };
layout(set = 0, binding = 2) buffer Tallies { uvec4 lanes; Tally tallies[4]; Tally copies[4]; };
shared Tally staged;
void main() {
  if (ME == 0u) staged = tallies[3];
  barrier();
  atomicAdd(lanes[ME % 4u], noise(ME));
  atomicMin(tallies[ME % 3u].range.x, int(noise(ME)));
  atomicMax(staged.range.y, int(noise(ME)));
  atomicXor(staged.count, noise(ME));
  memoryBarrierBuffer();
  barrier();
  if (ME < 4u) copies[ME] = ME < 3u ? tallies[ME] : staged;
}
