// A loop polls a value that reaches its condition through another buffer.
// error: relaxed-memory
#version 450
layout(local_size_x = 4) in;
layout(binding = 0) coherent buffer Chain { uint sums[16]; };
layout(binding = 1) buffer Scratch { uint done[]; };
shared uint before;
uint wait_for(uint group) {
  done[group] = 0u;
  while (done[group] == 0u) {
    if (sums[group] != 0u) done[group] = 1u;
  }
  return sums[group];
}
void main() {
  uint group = gl_WorkGroupID.x;
  if (gl_LocalInvocationIndex == 0u) {
    before = group > 0u ? wait_for(group - 1u) : 0u;
    sums[group] = before + 1u;
  }
  barrier();
}
