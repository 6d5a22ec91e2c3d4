// Stores stay apart if they may be to two words, or if something between them sees the first.
// run: same
// unlike: atomicStore
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(local_size_x = 8) in;
layout(binding = 0) buffer Odd { uint16_t odd[]; };
layout(binding = 1) buffer Seen { uint16_t seen[]; };
layout(binding = 2) buffer Viewed { uint16_t viewed[]; };
layout(binding = 2) buffer View { uint view[]; };
void main() {
  uint t = gl_GlobalInvocationID.x;
  odd[3 * t] = uint16_t(t);
  odd[3 * t + 1] = uint16_t(t + 100);
  seen[2 * t] = uint16_t(t + 200);
  seen[2 * t + 1] = seen[2 * t] + uint16_t(1);
  viewed[2 * t] = uint16_t(t + 300);
  viewed[2 * t + 1] = uint16_t(view[t] + 1);
}
