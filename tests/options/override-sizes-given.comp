#version 460
// The caller fixes both sizes.
// flags: --constant 0=8 --constant slots=10
// wgsl: @workgroup_size(8)
// wgsl: array<u32, 10>
// reflect: "workgroupSize": [ 8, 1, 1 ]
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
