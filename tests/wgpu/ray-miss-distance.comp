#version 460
// Until something is committed, the committed distance is the end of the ray. DXC's `CommittedRayT` relies on it.
// Target vulkan1.2
// flags: --target wgpu
// run: same
#include "rays.glsl"
layout(binding = 0) uniform accelerationStructureEXT scene;
layout(binding = 1) buffer Results { float distances[64]; };

void main() {
  rayQueryEXT query;
  rayQueryInitializeEXT(query, scene, gl_RayFlagsOpaqueEXT, 0xff, gridOrigin(), 0, gridDirection(), 20);
  while (rayQueryProceedEXT(query)) {
    if (0.25 < rayQueryGetIntersectionTEXT(query, true)) rayQueryGenerateIntersectionEXT(query, 0.25);
  }
  distances[gl_LocalInvocationIndex] = rayQueryGetIntersectionTEXT(query, true);
}
