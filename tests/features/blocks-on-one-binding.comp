#version 460
// Three blocks view one buffer, and each sees what the others wrote.
#include "feature.glsl"
layout(local_size_x = 8) in;
struct Item { uvec2 key; int count; };
layout(set = 0, binding = 2) coherent buffer Words { uint words[]; };
layout(set = 0, binding = 2) coherent buffer Vectors { uvec4 vectors[]; };
layout(set = 0, binding = 2) coherent buffer Items { uint header[4]; Item items[]; };
void main() {
  vectors[ME + 1u] = uvec4(noise(ME), ME, 5u, 6u);
  memoryBarrierBuffer();
  barrier();
  put(words[4u * ME + 4u]);
  put(atomicAdd(items[7u - ME].count, -int(ME)));
  memoryBarrierBuffer();
  barrier();
  put(vectors[ME + 1u]);
  put(words.length()); put(vectors.length()); put(items.length());
}
