// The last workgroup reads what the others wrote to a coherent buffer, past a plain barrier.
// error: passing data between workgroups through the coherent buffer `Progress`
// error: relaxed-memory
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
