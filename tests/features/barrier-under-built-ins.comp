#version 460
// Barriers under conditions on built-ins that are the same in the whole workgroup.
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
uint group;
void main() {
  uint v = noise(ME);
  group = gl_WorkGroupID.x;
  if (group == 0u) v = pass(v);
  for (uint i = 0u; i <= gl_NumWorkGroups.x; i++) v = pass(v + i);
  if (gl_GlobalInvocationID.x / 32u == 0u) v = pass(3u * v);
  if (ME >= 32u) return;
  put(pass(v));
}
