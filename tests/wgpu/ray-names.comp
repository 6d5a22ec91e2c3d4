#version 460
// naga's MSL has variables with these names, less any trailing underscore, and would write `float t = t;`.
// Target vulkan1.2
// flags: --target wgpu
// run: same
// wgsl: var params_1: acceleration_structure;
// wgsl: rayQueryGenerateIntersection(&ray_1, t_1);
#include "rays.glsl"
layout(binding = 0) uniform accelerationStructureEXT params;
layout(binding = 1) buffer Results { vec2 results[64]; };

void main() {
  rayQueryEXT ray;
  float t_ = 1 + 0.01 * gl_LocalInvocationIndex;
  rayQueryInitializeEXT(ray, params, gl_RayFlagsOpaqueEXT, 0xff, gridOrigin(), 0, gridDirection(), 20);
  while (rayQueryProceedEXT(ray)) rayQueryGenerateIntersectionEXT(ray, t_);
  results[gl_LocalInvocationIndex] = vec2(rayQueryGetIntersectionTypeEXT(ray, true), t_);
}
