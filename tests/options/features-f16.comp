// A device that has shader-f16 can store a half without atomics.
// flags: --features shader-f16
// run: same
// wgsl: enable f16
// not: atomic
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(local_size_x = 8) in;
layout(binding = 0) buffer Halves { float16_t halves[]; };
void main() { halves[gl_GlobalInvocationID.x] = float16_t(gl_GlobalInvocationID.x); }
