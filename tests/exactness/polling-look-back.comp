// A loop polls a value that decides whether its counter moves on.
// error: relaxed-memory
#version 450
layout(local_size_x = 4) in;
layout(binding = 0) coherent buffer Chain { uint sums[16]; };
shared uint before;
uint wait_for(uint group) {
  uint total = 0u;
  for (int index = int(group); index >= 0;) {
    uint sum = sums[index];
    if (sum != 0u) { total += sum; index--; }
  }
  return total;
}
void main() {
  uint group = gl_WorkGroupID.x;
  if (gl_LocalInvocationIndex == 0u) {
    before = group > 0u ? wait_for(group - 1u) : 0u;
    sums[group] = before + 1u;
  }
  barrier();
}
