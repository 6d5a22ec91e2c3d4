// A type in WGSL cannot depend on an override.
// error: depends on specialization constants
// Target vulkan1.3
// flags: --target wgpu
#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(constant_id = 3) const int size = 8;
layout(binding = 0) buffer Data { float values[]; };

void main() {
    coopMatStore(coopmat<float, gl_ScopeSubgroup, size, size, gl_MatrixUseAccumulator>(0.0), values, 0, 8, 0);
}
