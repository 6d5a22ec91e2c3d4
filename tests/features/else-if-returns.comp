#version 460
// A chain whose arms all return has no merge to meet at, and is longer than WGSL can nest.
#include "feature.glsl"
layout(local_size_x = 8) in;
#define ARM if (x-- == 0u) return sum; else
#define TWELVE(arm) arm arm arm arm arm arm arm arm arm arm arm arm
uint pick(uint x, uint sum) {
  TWELVE(TWELVE(ARM)) return x;
}
void main() { put(pick(ME * 25u, noise(ME))); }
