// A volatile buffer is made of atomics.
// error: a cooperative matrix in memory that has to be atomics
// Target vulkan1.3
// flags: --target wgpu
#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(binding = 0) volatile buffer Data { float values[]; };

void main() {
    coopMatStore(coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseAccumulator>(0.0), values, 0, 8, 0);
}
