#version 460
// Nothing in wgpu tells whether a box is opaque.
// Target vulkan1.2
// flags: --target wgpu
// error: OpRayQueryGetIntersectionCandidateAABBOpaqueKHR
#include "rays.glsl"
layout(binding = 0) buffer Data { bool isOpaque; };
void main() {
  rayQueryEXT query;
  isOpaque = rayQueryGetIntersectionCandidateAABBOpaqueEXT(query);
}
