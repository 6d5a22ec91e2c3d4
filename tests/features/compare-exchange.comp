#version 460
// Compare-exchange never fails spuriously, and exactly one contender wins.
#include "feature.glsl"
layout(local_size_x = 32) in;
layout(set = 0, binding = 2) buffer Cells { uint total; int claimed; uint winners; uint own[32]; };
shared int peak;
void main() {
  if (ME == 0u) { claimed = -1; winners = 0u; peak = -1000; }
  own[ME] = ME;
  memoryBarrierBuffer();
  barrier();
  put(atomicCompSwap(own[ME], ME, 77u));
  put(atomicCompSwap(own[ME], ME, 88u));
  if (atomicCompSwap(claimed, -1, -9) == -1) atomicAdd(winners, 1u);
  uint seen = atomicAdd(total, 0u), expected;
  do {
    expected = seen;
    seen = atomicCompSwap(total, expected, expected + (noise(ME) & 255u));
  } while (seen != expected);
  int mine = int(noise(ME) & 63u) - 70;
  for (int known = -1000; known < mine;) {
    int found = atomicCompSwap(peak, known, mine);
    known = found == known ? mine : found;
  }
  barrier();
  put(peak);
}
