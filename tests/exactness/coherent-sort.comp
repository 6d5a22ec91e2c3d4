// What these loops read decides branches and a `continue`, but not when they end: no signal, so the barriers suffice.
// run: same
// not: atomic
#version 450
layout(local_size_x = 4) in;
layout(binding = 0) coherent buffer Data { uint keys[8]; };
void main() {
  if (gl_WorkGroupID.x > 0u) return;
  for (uint round = 0u; round < 8u; round++) {
    uint left = gl_LocalInvocationIndex * 2u + round % 2u;
    if (left < 7u && keys[left] > keys[left + 1u]) {
      uint larger = keys[left];
      keys[left] = keys[left + 1u];
      keys[left + 1u] = larger;
    }
    memoryBarrierBuffer();
    barrier();
  }
  for (uint index = gl_LocalInvocationIndex; index < 8u; index += 4u) {
    if (keys[index] % 2u == 0u) continue;
    keys[index]--;
  }
}
