#version 460
// Dot products of packed bytes and of vectors, of either sign, and saturating.
// wgsl: dot4I8Packed(
// wgsl: dot4U8Packed(
#extension GL_EXT_integer_dot_product : require
#include "feature.glsl"
layout(local_size_x = 8) in;
void main() {
  uint a = noise(ME), b = noise(ME + 8u);
  put(dotPacked4x8EXT(a, b));
  put(dotPacked4x8EXT(int(a), int(b)));
  put(dotPacked4x8EXT(int(a), b));
  put(dotEXT(ivec3(a & 255u, -3, ME), ivec3(7, b & 255u, -2)));
  put(dotPacked4x8AccSatEXT(a, b, 0xffff0000u));
  put(dotPacked4x8AccSatEXT(int(a), int(b), 0x7ffff000));
  put(dotPacked4x8AccSatEXT(int(a), int(b), -0x7ffff000));
}
