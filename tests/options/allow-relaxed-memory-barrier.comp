#version 460
// WGSL orders memory only within a workgroup.
// flags: --allow relaxed-memory
// wgsl: storageBarrier()
layout(binding = 0) coherent buffer Mail { uint letter, flag; };
void main() {
  letter = 42;
  memoryBarrierBuffer();
  flag = 7;
}
