#version 460
// WGSL has no float atomics, so they retry an exchange. Whole numbers add up in any order.
// wgsl: atomicCompareExchangeWeak
#extension GL_EXT_shader_atomic_float : require
#extension GL_EXT_shader_atomic_float2 : require
#include "feature.glsl"
layout(local_size_x = 8) in;
shared float sum, least, most;
void main() {
  if (ME == 0u) { sum = 0.0; least = 1000.0; most = -1000.0; }
  barrier();
  float x = float(noise(ME) & 255u) - 100.0;
  atomicAdd(sum, x);
  atomicMin(least, x);
  atomicMax(most, x);
  barrier();
  put(sum); put(least); put(most);
}
