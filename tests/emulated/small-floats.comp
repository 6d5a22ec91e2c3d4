// `bfloat16` and 8-bit floats are held as their bits, and converted by way of `f32`.
// wgsl: spv_decode_bfloat16_vec2u(
// wgsl: 5u, 2u, 124u
// wgsl: 4u, 3u, 126u)
// not: enable f16
// Target vulkan1.2
#version 450
#extension GL_EXT_bfloat16 : require
#extension GL_EXT_float_e4m3 : require
#extension GL_EXT_float_e5m2 : require
#extension GL_EXT_shader_16bit_storage : require
#extension GL_EXT_shader_8bit_storage : require
layout(binding = 0) readonly buffer Weights { floate4m3_t scale; bf16vec2 weights[]; };
layout(binding = 1) writeonly buffer Results { fe5m2vec4 results[]; };
void main() {
  uint at = gl_GlobalInvocationID.x;
  results[at] = fe5m2vec4(vec2(weights[at]).xyxy * float(scale));
}
