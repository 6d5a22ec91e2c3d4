// In naga's SPIR-V, this barrier would not order the accesses around it.
// error: ordering memory within a workgroup, in a module with cooperative matrices
// Target vulkan1.3
// flags: --target wgpu
#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(local_size_x = 8) in;
layout(binding = 0) buffer Data { float values[64]; };
shared float staged[64];

void main() {
    coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseAccumulator> tile;
    coopMatLoad(tile, values, 0, 8, gl_CooperativeMatrixLayoutRowMajor);
    coopMatStore(tile, staged, 0, 8, gl_CooperativeMatrixLayoutRowMajor);
    barrier();
    values[gl_LocalInvocationIndex] = staged[63 - gl_LocalInvocationIndex];
}
