// Where every view has elements of 16 bytes, so has the buffer, and a vector is one load.
// run: same
// wgsl: array<vec4u>
// wgsl: array<vec2u>
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(local_size_x = 8) in;
struct Block { f16vec2 scales; uint8_t bytes[12]; };
layout(binding = 0) readonly buffer Blocks { Block blocks[]; };
layout(binding = 0) readonly buffer Vectors { uvec4 vectors[]; };
layout(binding = 1) readonly buffer Halves { f16vec4 halves[]; };
layout(binding = 2) buffer Target { vec4 target[]; };
void main() {
  uint t = gl_GlobalInvocationID.x;
  target[t] = vec4(vectors[t] >> 24) + vec4(halves[t]) * float(blocks[t].bytes[t % 12]) + float(vectors.length());
}
