// naga's HLSL would misplace each half here that follows a gap or a struct, and the matrix. Its MSL would misplace
// what follows the `vec3`, in both buffers.
// flags: --features shader-f16
// run: same
// wgsl: padding_3: f16
// wgsl: columns_1: vec4h
// not: @size(14)
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_scalar_block_layout : require
struct Seven { f16vec4 four; f16vec2 two; float16_t one; };
layout(binding = 0, std430) uniform Input {
    float16_t first;
    f16vec2 aligned;
    layout(offset = 16) vec3 three;
    layout(offset = 30) float16_t after_three;
    float16_t alone;
    layout(offset = 38) float16_t between_halves;
    layout(offset = 48) Seven seven;
    float16_t after_struct;
    layout(offset = 80) f16mat2x4 columns;
    float16_t tight;
    layout(offset = 100) float word;
} u;
layout(binding = 1) buffer Output {
    vec3 three;
    layout(offset = 14) float16_t after_three;
    f16vec4 copies[3];
} o;

void main() {
    o.three = vec3(u.three.xy, u.word);
    o.after_three = u.after_three;
    o.copies[0] = f16vec4(u.first, u.aligned, u.alone);
    o.copies[1] = f16vec4(u.between_halves, u.seven.one, u.after_struct, u.tight);
    o.copies[2] = u.columns[1];
}
