#version 460
// Bytes are read from an array of words, and immediate data has no arrays.
// flags: --push-constants immediate
// error: these push constants as immediate data
// error: use --push-constants uniform
#extension GL_EXT_shader_explicit_arithmetic_types_int8 : require
layout(push_constant) uniform Push { uint8_t bytes[8]; };
layout(binding = 0) buffer Data { uint word; };
void main() { word = bytes[word]; }
