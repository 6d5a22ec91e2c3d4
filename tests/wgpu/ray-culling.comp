#version 460
// On Metal, naga drops the flags that cull.
// Target vulkan1.2
// flags: --target wgpu
// error: ray flags that may cull
#include "rays.glsl"
layout(binding = 0) uniform accelerationStructureEXT scene;
void main() {
  rayQueryEXT query;
  uint flags = gl_RayFlagsOpaqueEXT;
  if (gl_LocalInvocationIndex > 7) flags |= gl_RayFlagsCullBackFacingTrianglesEXT;
  rayQueryInitializeEXT(query, scene, flags, 0xff, gridOrigin(), 0, gridDirection(), 20);
}
