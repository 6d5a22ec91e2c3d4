#version 460
// Inputs and outputs have at most 32 bits.
// error: a 64-bit input or output
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
layout(location = 0) flat in uint64_t wide;
layout(location = 0) out vec4 colour;
void main() { colour = vec4(uint(wide)); }
