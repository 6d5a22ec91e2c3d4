#version 460
// A fragment shader traces a ray, and may cull once that is allowed.
// Target vulkan1.2
// flags: --target wgpu --allow ray-culling
// run: same
#extension GL_EXT_ray_query : require
layout(binding = 0) uniform accelerationStructureEXT scene;
layout(location = 0) out vec4 colour;

void main() {
  rayQueryEXT query;
  uint flags = gl_RayFlagsOpaqueEXT;
  if (gl_FrontFacing) flags |= gl_RayFlagsCullBackFacingTrianglesEXT;
  rayQueryInitializeEXT(query, scene, flags, 3, vec3(gl_FragCoord.xy / 6 - 2, 0), 0, vec3(0, 0, 1), 20);
  rayQueryProceedEXT(query);
  bool isHit = rayQueryGetIntersectionTypeEXT(query, true) == gl_RayQueryCommittedIntersectionTriangleEXT;
  colour = vec4(isHit ? rayQueryGetIntersectionTEXT(query, true) : 0);
}
