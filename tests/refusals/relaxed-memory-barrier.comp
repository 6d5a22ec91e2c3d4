#version 460
// WGSL orders memory only within a workgroup.
// error: a memory barrier that reaches beyond one workgroup
// error: --allow relaxed-memory
layout(binding = 0) coherent buffer Mail { uint letter, flag; };
void main() {
  letter = 42;
  memoryBarrierBuffer();
  flag = 7;
}
