// All return if the count is negative. Without its sign it is huge, so they must not walk through the loop.
// wgsl: workgroupUniformLoad
// run: same
#version 450
layout(local_size_x = 8) in;
layout(binding = 0) buffer Data { uint data[]; };
layout(push_constant) uniform Settings { int count; };
shared uint passed[8];
void main() {
  uint own = gl_LocalInvocationIndex;
  if (count < 0 || data[8] == 77u) return;
  for (uint turn = 0u; turn < uint(count); turn++) {
    passed[own] = data[own] + turn;
    barrier();
    data[own] = passed[7u - own] + 1u;
    barrier();
  }
}
