#version 460
// Candidates of both kinds are counted, confirmed and generated, and what is committed is read on the way. No result
// depends on their order. One query serves three rays, and each gets a variable.
// Target vulkan1.2
// flags: --target wgpu
// run: same
// wgsl: var query_2: ray_query;
#include "rays.glsl"
struct Result { uint triangles, boxes, stale, kind, kindAtEnd; int primitives, instance; float t; vec3 sum; };
layout(binding = 0) uniform accelerationStructureEXT scene;
layout(binding = 1) buffer Results { Result results[64]; };

void main() {
  Result result = Result(0, 0, 0, 0, 0, 0, -1, 0, vec3(0));
  rayQueryEXT query;
  rayQueryInitializeEXT(query, scene, gl_RayFlagsNoOpaqueEXT, 0xff, gridOrigin(), 0, gridDirection(), 20);
  while (rayQueryProceedEXT(query)) {
    result.primitives += 1 << rayQueryGetIntersectionPrimitiveIndexEXT(query, false);
    result.sum += rayQueryGetIntersectionObjectRayOriginEXT(query, false);
    if (rayQueryGetIntersectionTypeEXT(query, false) == gl_RayQueryCandidateIntersectionAABBEXT) {
      result.boxes++;
    } else {
      result.triangles++;
      result.sum += vec3(rayQueryGetIntersectionBarycentricsEXT(query, false), rayQueryGetIntersectionTEXT(query, false));
    }
  }

  rayQueryInitializeEXT(query, scene, gl_RayFlagsNoOpaqueEXT, 0xff, gridOrigin(), 0, gridDirection(), 20);
  float closest = 20;
  while (rayQueryProceedEXT(query)) {
    if (rayQueryGetIntersectionTypeEXT(query, false) == gl_RayQueryCandidateIntersectionAABBEXT) {
      if (closest < 1.5 || gl_LocalInvocationID.x % 2 == 0) continue;
      closest = 1.5;
      rayQueryGenerateIntersectionEXT(query, closest);
      result.stale += uint(rayQueryGetIntersectionTypeEXT(query, true) != gl_RayQueryCommittedIntersectionGeneratedEXT);
    } else {
      if (rayQueryGetIntersectionBarycentricsEXT(query, false).x > 0.6) continue;
      closest = rayQueryGetIntersectionTEXT(query, false);
      rayQueryConfirmIntersectionEXT(query);
    }
    result.stale += uint(rayQueryGetIntersectionTEXT(query, true) != closest);
  }
  result.kind = rayQueryGetIntersectionTypeEXT(query, true);
  if (result.kind != gl_RayQueryCommittedIntersectionNoneEXT) {
    result.t = rayQueryGetIntersectionTEXT(query, true);
    result.instance = rayQueryGetIntersectionInstanceIdEXT(query, true);
  }

  rayQueryInitializeEXT(query, scene, gl_RayFlagsNoOpaqueEXT, 1, gridOrigin(), 0, gridDirection(), 20);
  if (rayQueryProceedEXT(query)) {
    rayQueryConfirmIntersectionEXT(query);
    rayQueryTerminateEXT(query);
    result.stale += uint(rayQueryProceedEXT(query));
  }
  result.kindAtEnd = rayQueryGetIntersectionTypeEXT(query, true);
  results[gl_LocalInvocationIndex] = result;
}
