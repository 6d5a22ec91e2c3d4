#version 460
// Invocations store to neighbouring narrow elements and lanes of workgroup memory.
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_shader_8bit_storage : require
#extension GL_EXT_shader_16bit_storage : require
#include "feature.glsl"
layout(local_size_x = 32) in;
shared uint8_t bytes[32];
shared i16vec4 shorts[8];
shared uint64_t longs[32];
void main() {
  bytes[ME] = uint8_t(noise(ME));
  shorts[ME / 4u][ME % 4u] = int16_t(noise(ME + 1u));
  longs[ME] = uint64_t(noise(ME)) * 0x100000003ul;
  barrier();
  put(uint(bytes[31u - ME]));
  put(uvec4(ivec4(shorts[ME % 8u])));
  put(uint(longs[ME ^ 5u] >> 20));
}
