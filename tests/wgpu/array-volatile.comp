#version 450
// The accesses to an array of volatile buffers stay atomics, since naga's MSL has no coherent array.
// flags: --target wgpu --features wgpu-buffer-binding-array,wgpu-storage-resource-binding-array
// flags: --features wgpu-memory-decoration-coherent,wgpu-memory-decoration-volatile
// run: same
// wgsl: atomicStore(&flags[1].raised
// not: @coherent
layout(local_size_x = 1) in;
layout(binding = 0) volatile buffer Flags { uint raised, seen; } flags[2];
void main() { flags[1].raised = flags[0].seen + 1u; }
