// A loop that polls a coherent flag is a signal too, so the fence after it reaches beyond the workgroup.
// error: relaxed-memory
#version 450
layout(local_size_x = 1) in;
layout(binding = 0) coherent buffer Chain { uint ready[16]; uint sums[16]; };
void main() {
  uint group = gl_WorkGroupID.x;
  while (group > 0u && ready[group - 1u] == 0u) {}
  memoryBarrierBuffer();
  barrier();
  sums[group] = group > 0u ? sums[group - 1u] + 1u : 1u;
  memoryBarrierBuffer();
  barrier();
  ready[group] = 1u;
}
