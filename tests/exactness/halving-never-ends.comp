// A signed shift never gets to 0, so this loop is skipped once all invocations have returned.
// run: same
// wgsl: atomicExchange(&votes
#version 450
layout(local_size_x = 4) in;
layout(binding = 0) buffer O { uint o[4]; };
void main() {
  uint id = gl_LocalInvocationIndex;
  o[id] = id;
  if (id < 4u) return;
  for (int m = -64; uint(m) > 0u; m >>= 1) { barrier(); o[id] += 1u; }
}
