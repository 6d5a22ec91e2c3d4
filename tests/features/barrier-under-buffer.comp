#version 460
// Barriers in switches, loops and calls, under conditions read from a buffer that is also written.
#include "feature.glsl"
layout(local_size_x = 32) in;
layout(set = 0, binding = 2) buffer Control { uint mode; uint limit; uint written[32]; };
shared uint ring[32];
// Gives the value that a distant invocation passes.
uint pass(uint v) {
  ring[ME] = v;
  barrier();
  v = ring[(ME + 13u) % 32u];
  barrier();
  return v;
}
uint repeat(uint v, uint times) {
  if (times == 0u) return v + 1u;
  do v = pass(v + ME); while (--times > 0u);
  return v;
}
void main() {
  uint v = noise(ME);
  for (uint i = 0u; i < 4u; i++) {
    switch ((mode + i) % 4u) {
      case 0u: v = pass(v);
      case 1u: v = pass(v + 1u); break;
      case 2u: continue;
      default: v = repeat(v, limit % 4u);
    }
    put(v);
  }
  written[ME] = v;
  if (limit == limit * limit + 1u) return;
  memoryBarrierBuffer();
  barrier();
  put(written[31u - ME]);
}
