// Halves that would not fit a variable with a word for each stay halves.
// wgsl: enable f16
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
layout(binding = 0) buffer B { uint i; float x; };
float16_t many[20000];
void main() { many[i % 20000u] = float16_t(x); x = float(many[i % 20000u]) + 1.0; }
