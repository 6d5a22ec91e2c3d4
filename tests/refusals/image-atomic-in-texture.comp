// An option cannot keep an image with atomics in a texture.
// flags: --in-buffer 0:0=false
// error: --in-buffer 0:0=true
#version 450
layout(binding = 0, r32ui) uniform uimage2D counts;
void main() { imageAtomicAdd(counts, ivec2(0), 1u); }
