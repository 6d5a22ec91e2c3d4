#version 460
// A query is a whole variable in wgpu.
// Target vulkan1.2
// flags: --target wgpu
// error: part of an array
#include "rays.glsl"
void main() {
  rayQueryEXT queries[2];
  rayQueryProceedEXT(queries[gl_LocalInvocationIndex]);
}
