#version 460
// A pipeline can still set the size of the workgroup, and of an array in its memory.
// wgsl: @id(0) override
// wgsl: @id(1) override slots
// wgsl: array<u32, slots>
// reflect: "value": 4.0, "fixed": null
// reflect: "value": 6.0, "fixed": null
layout(local_size_x = 4, local_size_x_id = 0) in;
layout(constant_id = 1) const uint slots = 6;
layout(binding = 0) buffer Data { uint words[64]; };
shared uint tile[slots];
void main() {
  uint i = gl_LocalInvocationIndex;
  tile[slots - 1 - i] = 3 * i + slots;
  barrier();
  words[i] = tile[slots - gl_WorkGroupSize.x + i];
}
