#version 460
// Each memory barrier orders its own kind of memory across the barrier that follows.
#include "feature.glsl"
layout(local_size_x = 32) in;
layout(set = 0, binding = 2) coherent buffer Exchange { uint words[32]; };
layout(set = 0, binding = 3, r32ui) coherent uniform uimage2D image;
shared uint ring[32];
void main() {
  ring[ME] = noise(ME);
  memoryBarrierShared();
  barrier();
  words[ME] = ring[31u - ME];
  groupMemoryBarrier();
  barrier();
  uint v = words[ME ^ 9u];
  if (ME == 17u) imageStore(image, ivec2(0), uvec4(v));
  memoryBarrierImage();
  barrier();
  put(v + imageLoad(image, ivec2(0)).x);
  memoryBarrier();
  barrier();
  words[ME] = v;
}
