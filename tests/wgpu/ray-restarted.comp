#version 460
// On Direct3D, the second ray would never proceed.
// Target vulkan1.2
// flags: --target wgpu
// error: initialized again
#include "rays.glsl"
layout(binding = 0) uniform accelerationStructureEXT scene;
void main() {
  rayQueryEXT query;
  rayQueryInitializeEXT(query, scene, 0, 1, gridOrigin(), 0, gridDirection(), 20);
  if (!rayQueryProceedEXT(query)) rayQueryInitializeEXT(query, scene, 0, 2, gridOrigin(), 0, gridDirection(), 20);
  rayQueryProceedEXT(query);
}
