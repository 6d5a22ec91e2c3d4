#version 460
// WebGPU traces no rays.
// error: ray queries
#extension GL_EXT_ray_query : require
layout(binding = 0) buffer Data { bool more; };
void main() {
  rayQueryEXT query;
  more = rayQueryProceedEXT(query);
}
