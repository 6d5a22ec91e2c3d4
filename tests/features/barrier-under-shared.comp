#version 460
// Barriers under conditions read from workgroup memory.
#include "feature.glsl"
layout(local_size_x = 32) in;
shared uint ring[32];
// Gives the value that a distant invocation passes.
uint pass(uint v) {
  ring[ME] = v;
  barrier();
  v = ring[(ME + 13u) % 32u];
  barrier();
  return v;
}
shared uint rounds, pending;
shared bool again;
void main() {
  uint v = noise(ME);
  if (ME == 0u) { rounds = 1u + noise(0u) % 3u; pending = 0u; again = true; }
  barrier();
  for (uint i = 0u; i < rounds; i++) v = pass(v + i);
  if (again) v = pass(v ^ ME);
  for (uint i = 0u;; i++) {
    if (ME == 20u + i && i < 3u) atomicAdd(pending, 1u);
    barrier();
    bool done = pending == i;
    barrier();
    if (done) break;
    v = pass(v);
  }
  put(v);
}
