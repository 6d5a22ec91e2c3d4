// One below the least value, which is the same as a 64-bit float.
// flags: --constant 0=-9223372036854775809
// error: specialization constant 0 is i64, and cannot be -9223372036854775809
#version 450
#extension GL_ARB_gpu_shader_int64 : require
layout(constant_id = 0) const int64_t STEP = 1l;
layout(binding = 0) buffer Results { int64_t next; };
void main() { next = STEP; }
