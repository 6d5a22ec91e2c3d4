// A tiled product, by rows and by columns, through a buffer and workgroup memory. The buffers have the names of roles.
// Target vulkan1.3
// flags: --target wgpu --allow relaxed-memory
// run: same
// wgsl: coopLoadT<coop_mat8x8<f16, A>>(&A_1
// wgsl: coopMultiplyAdd
// reflect: "wgpu-cooperative-matrix"
#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(local_size_x = 8) in;
layout(binding = 0) readonly buffer Left { float16_t values[128]; } A;
layout(binding = 1) readonly buffer Right { float16_t values[128]; } B;
layout(binding = 2) buffer Sums { float scale; layout(row_major) mat2 other; float values[160]; } C;
shared float staged[64];
#define Sum coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseAccumulator>

Sum mixed(Sum x, Sum y) { return x * C.scale - y + Sum(0.0) * 2.0; }

void main() {
    Sum sums[2] = { Sum(0.0), Sum(0.0) };
    coopMatLoad(sums[1], C.values, 0, 10, gl_CooperativeMatrixLayoutColumnMajor);
    for (int k = 0; k < 2; k++) {
        coopmat<float16_t, gl_ScopeSubgroup, 8, 8, gl_MatrixUseA> left;
        coopmat<float16_t, gl_ScopeSubgroup, 8, 8, gl_MatrixUseB> right;
        coopMatLoad(left, A.values, 8 * k, 16, gl_CooperativeMatrixLayoutRowMajor);
        coopMatLoad(right, B.values, 64 * k, 8, gl_CooperativeMatrixLayoutColumnMajor);
        sums[k] = coopMatMulAdd(left, right, sums[k]);
    }
    coopMatStore(mixed(sums[0], sums[1]), staged, 0, 8, gl_CooperativeMatrixLayoutRowMajor);
    barrier();
    coopMatLoad(sums[0], staged, 0, 8, gl_CooperativeMatrixLayoutColumnMajor);
    coopMatStore(sums[0], C.values, 80, 10, gl_CooperativeMatrixLayoutColumnMajor);
}
