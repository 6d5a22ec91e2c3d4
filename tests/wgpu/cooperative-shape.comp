// wgpu has only square shapes.
// error: a cooperative matrix of 16 by 8
// Target vulkan1.3
// flags: --target wgpu
#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(binding = 0) buffer Data { float values[]; };

void main() {
    coopMatStore(coopmat<float, gl_ScopeSubgroup, 16, 8, gl_MatrixUseAccumulator>(0.0), values, 0, 8, 0);
}
