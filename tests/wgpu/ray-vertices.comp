#version 460
// The corners of a candidate and of the committed triangle.
// Target vulkan1.2
// flags: --target wgpu
// run: same
// wgsl: acceleration_structure<vertex_return>
// reflect: "vertexReturn": true
// reflect: wgpu-ray-hit-vertex-return
#include "rays.glsl"
#extension GL_EXT_ray_tracing_position_fetch : require
layout(binding = 0) uniform accelerationStructureEXT scene;
layout(binding = 1) buffer Results { vec3 committed[64][3], candidates[64]; };

void main() {
  rayQueryEXT query;
  vec3 corners[3], sum = vec3(0);
  rayQueryInitializeEXT(query, scene, gl_RayFlagsNoOpaqueEXT, 3, gridOrigin(), 0, gridDirection(), 20);
  while (rayQueryProceedEXT(query)) {
    rayQueryGetIntersectionTriangleVertexPositionsEXT(query, false, corners);
    sum += corners[0] + 2 * corners[1] + 4 * corners[2];
  }
  candidates[gl_LocalInvocationIndex] = sum;

  rayQueryInitializeEXT(query, scene, gl_RayFlagsOpaqueEXT, 3, gridOrigin(), 0, gridDirection(), 20);
  rayQueryProceedEXT(query);
  if (rayQueryGetIntersectionTypeEXT(query, true) == gl_RayQueryCommittedIntersectionTriangleEXT) {
    rayQueryGetIntersectionTriangleVertexPositionsEXT(query, true, corners);
    committed[gl_LocalInvocationIndex] = corners;
  }
}
