#version 460
// Arrays of storage and uniform buffers, with constant and run-time indices.
#include "feature.glsl"
layout(local_size_x = 8) in;
layout(set = 0, binding = 2) buffer Store { uint count; uint words[]; } stores[3];
layout(set = 0, binding = 3) uniform Table { ivec4 rows[2]; } tables[2];
void main() {
  uint chosen = noise(0u) % 3u;
  stores[chosen].words[ME] = noise(ME);
  put(stores[1].words[ME]);
  for (uint i = 0u; i < 3u; i++) {
    stores[i].words[8u + ME] += 10u * i + uint(tables[i % 2u].rows[ME % 2u][ME / 2u]);
    atomicAdd(stores[i].count, i + ME);
  }
  put(stores[chosen].words.length());
}
