#version 460
// A divisor or shift count with one bad constant lane is no error where it never runs.
// wgsl: spv_runtime_vec2u(vec2u(0u,
#include "feature.glsl"
layout(local_size_x = 8) in;
void main() {
  uvec2 v = uvec2(noise(ME), ME);
  if (ME > 100u) v = v / uvec2(0u, ME) + v % uvec2(ME, 0u) + (v << uvec2(40u, ME));
  put(v.x);
  put(v.y);
}
