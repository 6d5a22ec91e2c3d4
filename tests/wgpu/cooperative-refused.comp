// What wgpu's cooperative matrices lack is refused by name.
// Target vulkan1.3
// flags: --target wgpu
// error: filled with other than a constant zero
// error: OpFMul on a cooperative matrix
// error: in an array of another type than its elements
// error: access to an element of a cooperative matrix
#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(binding = 0) buffer Data { float first; uvec4 words[]; };
#define Sum coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseAccumulator>

void main() {
    Sum sum = Sum(first);
    sum = sum * sum;
    coopMatStore(sum, words, 0, 2, gl_CooperativeMatrixLayoutRowMajor);
    first = sum[0];
}
