// An invocation that writes every byte of a word needs no atomics, in whatever order and pieces it writes them.
// run: same
// not: atomic
// not: enable f16
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(local_size_x = 8) in;
struct Block { float16_t scale; uint8_t low; int8_t high; uint16_t rest[10]; };
layout(binding = 0) readonly buffer Source { uint source[]; };
layout(binding = 1) buffer Pairs { uint16_t pairs[]; };
layout(binding = 2) buffer Bytes { u8vec4 bytes[]; };
layout(binding = 3) buffer Blocks { Block blocks[]; };
void main() {
  uint t = gl_GlobalInvocationID.x;
  pairs[4 * t + 3] = uint16_t(source[t]);
  pairs[4 * t] = uint16_t(t);
  pairs[(t << 2) + 2] = uint16_t(source[t + 1]);
  pairs[1 + t * 4] = uint16_t(~t);
  bytes[t] = u8vec4(t, source[t], 255, ~t);
  Block block;
  block.scale = float16_t(t);
  block.low = uint8_t(t + 250);
  block.high = int8_t(-int(t));
  for (int i = 0; i < 10; i++) block.rest[i] = uint16_t(source[i] * 1000 + t);
  blocks[t] = block;
}
