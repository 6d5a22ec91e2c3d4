// A coherent buffer whose data is only appended to passes nothing between workgroups, though an atomic steers.
// run: same
// wgsl: items: array<u32, 8>
#version 450
layout(local_size_x = 8) in;
layout(binding = 0) coherent buffer List { uint count; uint source[8]; uint items[8]; };
shared uint first;
void main() {
  if (gl_LocalInvocationIndex == 0u) first = atomicAdd(count, 8u);
  barrier();
  if (first != 0xffffffffu) items[gl_LocalInvocationIndex] = source[7u - gl_LocalInvocationIndex] + first;
}
