// A loop polls a value that reaches its condition only through a branch.
// error: relaxed-memory
#version 450
layout(local_size_x = 4) in;
layout(binding = 0) coherent buffer Chain { uint sums[16]; };
shared uint before;
uint wait_for(uint group) {
  bool done = false;
  while (!done) {
    if (sums[group] != 0u) done = true;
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
