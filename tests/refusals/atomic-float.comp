#version 460
// Atomics are integers.
// error: AtomicFloat32AddEXT
#extension GL_EXT_shader_atomic_float : require
layout(binding = 0) buffer Data { float total; };
void main() { atomicAdd(total, 1.0); }
