// Stores to every lane of a shared vector are one store, so it stays a vector.
// run: same
// wgsl: array<vec4f>
// wgsl: array<vec2u, 8>
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(local_size_x = 8) in;
layout(binding = 0) readonly buffer Source { float source[]; };
layout(binding = 1) buffer Target { vec4 target[]; };
shared uvec2 pairs[8];
void main() {
  uint t = gl_LocalInvocationIndex;
  uint g = gl_GlobalInvocationID.x;
  pairs[t].y = t;
  pairs[t].x = 2 * t;
  barrier();
  target[g].wx = vec2(pairs[7 - t]);
  target[g].yz = vec2(source[t], source[t + 1]);
}
