// It has atomics on an image, and asks for the size of a texel buffer whose format only the host knows.
// flags: --format 0:1=r16uint
#version 450
layout(binding = 0, r32ui) uniform uimage2D depths;
layout(binding = 1) uniform usamplerBuffer candidates;
void main() { imageAtomicMin(depths, ivec2(gl_GlobalInvocationID), texelFetch(candidates, textureSize(candidates) - 1).x); }
