#version 460
// Nothing is declared `readonly` or `writeonly`.
// flags: --storage-access declared
// wgsl: source: texture_storage_2d<r32float, read_write>
// wgsl: sink: texture_storage_2d<r32float, read_write>
// wgsl: var<storage, read_write> scale
layout(binding = 0, r32f) uniform image2D source;
layout(binding = 1, r32f) uniform image2D sink;
layout(binding = 2) buffer Scale { float factor; } scale;
void main() { imageStore(sink, ivec2(1), imageLoad(source, ivec2(1, 0)) * scale.factor); }
