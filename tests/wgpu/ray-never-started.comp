#version 460
// Nothing is left of the query but a variable for its ray, whose type still needs the extension.
// Target vulkan1.2
// flags: --target wgpu
// wgsl: RayDesc
// wgsl: enable wgpu_ray_query;
// not: : ray_query
#extension GL_EXT_ray_query : require
layout(binding = 0) buffer Results { float result; };

void main() {
  rayQueryEXT query;
  result = result > 1e9 ? rayQueryGetRayTMinEXT(query) : 2;
}
