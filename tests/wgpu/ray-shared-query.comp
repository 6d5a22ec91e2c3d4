#version 460
// Functions that share a query with their caller are inlined, and one that has its own stays. A structure is passed, and
// chosen from an array. A ray that is traced in a loop is read after it.
// Target vulkan1.2
// flags: --target wgpu
// run: same
// wgsl: fn isShadowed(
// not: fn start
// not: fn finish
// not: fn distanceOf
#include "rays.glsl"
layout(binding = 0) uniform accelerationStructureEXT scenes[2];
layout(binding = 1) buffer Results { vec4 results[64]; };
rayQueryEXT primary;

void start(float from) {
  rayQueryInitializeEXT(primary, scenes[0], 0, 0xff, gridOrigin(), from, gridDirection(), 20);
}

bool finish(rayQueryEXT query) {
  while (rayQueryProceedEXT(query)) {
    if (rayQueryGetIntersectionTypeEXT(query, false) == gl_RayQueryCandidateIntersectionTriangleEXT) {
      rayQueryConfirmIntersectionEXT(query);
    }
  }
  if (rayQueryGetIntersectionTypeEXT(query, true) == gl_RayQueryCommittedIntersectionNoneEXT) return false;
  return rayQueryGetIntersectionTEXT(query, true) < 10;
}

float distanceOf() { return rayQueryGetIntersectionTEXT(primary, true); }

bool isShadowed(accelerationStructureEXT scene, vec3 place) {
  rayQueryEXT shadow;
  rayQueryInitializeEXT(shadow, scene, 0, 0xff, place, 0.01, vec3(0.1, 0.2, 1), 1.9);
  return finish(shadow);
}

void main() {
  vec4 result = vec4(0);
  for (int bounce = 0; bounce < 3; bounce++) {
    start(result.x + 0.01);
    if (!finish(primary)) break;
    result.x = distanceOf();
    vec3 place = gridOrigin() + result.x * gridDirection();
    result.y += float(isShadowed(scenes[bounce % 2], place)) + 4 * float(isShadowed(scenes[1], place - 0.5));
  }
  result.z = rayQueryGetIntersectionTypeEXT(primary, true);
  result.w = rayQueryGetRayTMinEXT(primary);
  results[gl_LocalInvocationIndex] = result;
}
