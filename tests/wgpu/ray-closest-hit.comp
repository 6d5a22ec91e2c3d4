#version 460
// All that a query tells of its ray and of the closest triangle, with misses and masked instances.
// Target vulkan1.2
// flags: --target wgpu
// run: same
// wgsl: enable wgpu_ray_query;
// reflect: "accelerationStructure": true
// reflect: "maxAccelerationStructuresPerShaderStage": 1
#include "rays.glsl"
struct Hit {
  uint kind, flags, record;
  int custom, instance, geometry, primitive;
  bool front;
  float t, tMin;
  vec2 barycentrics;
  vec3 origin, direction, objectOrigin, objectDirection;
  mat4x3 toWorld, toObject;
};
layout(binding = 0) uniform accelerationStructureEXT scene;
layout(binding = 1) buffer Hits { Hit hits[64]; };

void main() {
  uint i = gl_LocalInvocationIndex;
  rayQueryEXT query;
  rayQueryInitializeEXT(query, scene, gl_RayFlagsOpaqueEXT, i % 3 == 0 ? 2 : 0xff, gridOrigin(), 0.25, gridDirection(), 20);
  while (rayQueryProceedEXT(query)) {}
  hits[i].flags = rayQueryGetRayFlagsEXT(query);
  hits[i].tMin = rayQueryGetRayTMinEXT(query);
  hits[i].origin = rayQueryGetWorldRayOriginEXT(query);
  hits[i].direction = rayQueryGetWorldRayDirectionEXT(query);
  hits[i].kind = rayQueryGetIntersectionTypeEXT(query, true);
  if (hits[i].kind == gl_RayQueryCommittedIntersectionNoneEXT) return;
  hits[i].t = rayQueryGetIntersectionTEXT(query, true);
  hits[i].record = rayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetEXT(query, true);
  hits[i].custom = rayQueryGetIntersectionInstanceCustomIndexEXT(query, true);
  hits[i].instance = rayQueryGetIntersectionInstanceIdEXT(query, true);
  hits[i].geometry = rayQueryGetIntersectionGeometryIndexEXT(query, true);
  hits[i].primitive = rayQueryGetIntersectionPrimitiveIndexEXT(query, true);
  hits[i].front = rayQueryGetIntersectionFrontFaceEXT(query, true);
  hits[i].barycentrics = rayQueryGetIntersectionBarycentricsEXT(query, true);
  hits[i].objectOrigin = rayQueryGetIntersectionObjectRayOriginEXT(query, true);
  hits[i].objectDirection = rayQueryGetIntersectionObjectRayDirectionEXT(query, true);
  hits[i].toWorld = rayQueryGetIntersectionObjectToWorldEXT(query, true);
  hits[i].toObject = rayQueryGetIntersectionWorldToObjectEXT(query, true);
}
