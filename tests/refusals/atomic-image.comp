#version 460
// Atomics are in buffers and workgroup memory.
// error: image atomics
layout(binding = 0, r32ui) uniform uimage2D counts;
void main() { imageAtomicAdd(counts, ivec2(0), 1u); }
