#version 460
// A compute shader takes derivatives through workgroup memory, also after other quads have returned.
// wgsl: var<workgroup> quad_values: array<vec2f, 32>;
// wgsl: textureSampleGrad(
// run: same
#extension GL_NV_compute_shader_derivatives : require
layout(local_size_x = 8, local_size_y = 4) in;
layout(derivative_group_quadsNV) in;
layout(binding = 0) uniform sampler2D picture;
layout(binding = 1) buffer Results { vec4 results[]; };
void main() {
  vec2 uv = vec2(gl_LocalInvocationID.xy) * vec2(0.125, 0.03125);
  if (gl_LocalInvocationID.x >= 6) return;
  results[gl_LocalInvocationIndex] = texture(picture, uv) + dFdyFine(uv.x * uv.y);
}
