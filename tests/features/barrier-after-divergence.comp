#version 460
// Barriers after invocations have parted and met again, by breaks, continues and returns.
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
uint search(uint v) {
  for (uint i = 0u; i < 8u; i++) {
    if ((v >> i & 3u) == 0u) return i;
  }
  return 9u;
}
void main() {
  uint v = noise(ME);
  for (uint round = 0u; round < 3u; round++) {
    for (uint i = 0u; i < 6u; i++) {
      switch (v % 4u) {
        case 0u: v += 5u; continue;
        case 1u: v /= 2u;
        case 2u: v ^= i; break;
      }
      if (v % 5u == 0u) break;
    }
    v = pass(v + search(v));
  }
  put(v);
}
