#version 460
// WGSL may keep a plain load in a register, so a volatile buffer is made of atomics.
// wgsl: flag: atomic<u32>
// wgsl: atomicLoad(&watched.flag)
#include "feature.glsl"
layout(local_size_x = 1) in;
layout(set = 0, binding = 2) volatile buffer Watched { uint flag; vec2 pair; } watched;
void main() {
  watched.pair = watched.pair.yx;
  put(watched.flag);
}
