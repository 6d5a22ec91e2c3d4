// Only a load names the type of the matrix. The barrier orders no memory that the shader writes.
// Target vulkan1.3
// flags: --target wgpu
// run: same
// wgsl: var tile = coopLoadT
#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(local_size_x = 8) in;
layout(binding = 0) buffer Data { float values[128]; };

void main() {
    coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseAccumulator> tile;
    coopMatLoad(tile, values, 0, 8, gl_CooperativeMatrixLayoutRowMajor);
    barrier();
    coopMatStore(tile, values, 64, 8, gl_CooperativeMatrixLayoutColumnMajor);
}
