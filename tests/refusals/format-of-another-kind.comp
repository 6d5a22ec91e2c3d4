#version 460
// A float image cannot have an integer format.
// flags: --format 0:0=r32uint
// error: r32uint does not hold the f32 texels of `floats` (0:0)
layout(binding = 0) writeonly uniform image2D floats;
layout(binding = 1) writeonly uniform iimage2D integers;
layout(binding = 2) writeonly uniform uimage2D naturals;
void main() {
  imageStore(floats, ivec2(1, 0), vec4(0.25, 0.5, 0.75, 1.0));
  imageStore(integers, ivec2(0, 1), ivec4(-1, 2, -3, 4));
  imageStore(naturals, ivec2(1, 1), uvec4(5, 6, 7, 8));
}
