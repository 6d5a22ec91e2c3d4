// A traversal that is ended before its first step has no candidates.
// flags: --target wgpu
// run: same
// Target vulkan1.2
#version 460
#include "rays.glsl"
layout(binding = 0) uniform accelerationStructureEXT scene;
layout(binding = 1) buffer Results { uint candidates[64]; };
void main() {
  rayQueryEXT q;
  rayQueryInitializeEXT(q, scene, gl_RayFlagsNoOpaqueEXT, 0xff, gridOrigin(), 0, gridDirection(), 20);
  if (gl_LocalInvocationIndex % 2 == 0) rayQueryTerminateEXT(q);
  uint n = 0;
  while (rayQueryProceedEXT(q)) n++;
  candidates[gl_LocalInvocationIndex] = n;
}
