#version 460
// Invocations store to neighbouring bytes and halves of the same words.
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_shader_8bit_storage : require
#extension GL_EXT_shader_16bit_storage : require
#include "feature.glsl"
layout(local_size_x = 32) in;
layout(set = 0, binding = 2) buffer Narrow {
  uint8_t bytes[35];
  int16_t shorts[33];
  u8vec4 quads[8];
  i16vec2 pairs[16];
  float16_t halves[32];
};
void main() {
  uint n = noise(ME);
  put(uint(bytes[ME + 1u]));
  bytes[ME + 1u] = uint8_t(n);
  if (ME % 3u != 0u) shorts[ME] -= int16_t(n >> 8);
  quads[ME / 4u][ME % 4u] = uint8_t(n >> 4);
  pairs[ME / 2u][ME % 2u] = int16_t(n >> 12);
  halves[ME] = float16_t(n & 255u);
  memoryBarrierBuffer();
  barrier();
  put(int(shorts[31u - ME]));
  put(uvec4(quads[ME % 8u]));
}
