// For compute shaders that hold on any input. Each invocation appends to its own row of results.
layout(set = 0, binding = 0) readonly buffer Seeds { uint seeds[64]; };
layout(set = 0, binding = 1) buffer Results { uint results[32][64]; };
#define ME gl_LocalInvocationIndex
uint used = 0u;
// Well mixed, and unknown to any compiler.
uint noise(uint k) {
  uint x = (seeds[k & 63u] + 4u * k + 1u) * 0x9e3779b1u;
  return x ^ (x >> 15);
}
void put(uint v) { results[ME][used++] = v; }
void put(int v) { put(uint(v)); }
void put(bool v) { put(v ? 1u : 0u); }
// For whole numbers, which compare exactly.
void put(float v) { put(int(v)); }
void put(uvec4 v) { put(v.x + 3u * v.y + 5u * v.z + 7u * v.w); }
