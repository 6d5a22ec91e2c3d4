#version 460
// The caller knows the formats that the module does not.
// flags: --format 0:0=rgba8unorm --format 0:1=r32sint --format 0:2=rgba16uint
// wgsl: floats: texture_storage_2d<rgba8unorm, write>
// wgsl: integers: texture_storage_2d<r32sint, write>
// wgsl: naturals: texture_storage_2d<rgba16uint, write>
layout(binding = 0) writeonly uniform image2D floats;
layout(binding = 1) writeonly uniform iimage2D integers;
layout(binding = 2) writeonly uniform uimage2D naturals;
void main() {
  imageStore(floats, ivec2(1, 0), vec4(0.25, 0.5, 0.75, 1.0));
  imageStore(integers, ivec2(0, 1), ivec4(-1, 2, -3, 4));
  imageStore(naturals, ivec2(1, 1), uvec4(5, 6, 7, 8));
}
