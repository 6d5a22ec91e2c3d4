// The 8-bit member makes the buffer an array of 32-bit words.
// flags: --target wgpu
// error: a 64-bit atomic in memory that has to be an array of 32-bit words
#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_shader_atomic_int64 : require
layout(binding = 0) buffer Data { uint64_t total; uint8_t small; };
void main() { atomicAdd(total, uint64_t(small)); }
