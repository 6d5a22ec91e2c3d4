// An atomic needs a texel of one word.
// flags: --format 0:0=rgba8uint
// error: need one 32-bit channel
#version 450
layout(binding = 0, r32ui) uniform uimage2D counts;
void main() { imageAtomicAdd(counts, ivec2(0), 1u); }
