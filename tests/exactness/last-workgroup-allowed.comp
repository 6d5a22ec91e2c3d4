// Once allowed, the data goes through atomics, and the barriers order the buffer too.
// flags: --allow relaxed-memory
// wgsl: atomicStore(&progress.partial
// wgsl: storageBarrier();
#version 450
layout(local_size_x = 4) in;
layout(binding = 0) coherent buffer Progress { uint finished; float total; float partial[]; };
shared uint ticket;
void main() {
  partial[gl_GlobalInvocationID.x] = float(gl_WorkGroupID.x + 1u);
  barrier();
  if (gl_LocalInvocationIndex == 0u) ticket = atomicAdd(finished, 1u);
  barrier();
  if (ticket != gl_NumWorkGroups.x - 1u) return;
  if (gl_LocalInvocationIndex == 0u) total = partial[0] + partial[3];
}
