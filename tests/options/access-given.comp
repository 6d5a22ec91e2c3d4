#version 460
// Access can be wider than the use, so that pipelines can share a layout.
// flags: --access 0:0=read-write --access 0:2=read-write
// wgsl: source: texture_storage_2d<r32float, read_write>
// wgsl: sink: texture_storage_2d<r32float, write>
// wgsl: var<storage, read_write> scale
layout(binding = 0, r32f) uniform image2D source;
layout(binding = 1, r32f) uniform image2D sink;
layout(binding = 2) buffer Scale { float factor; } scale;
void main() { imageStore(sink, ivec2(1), imageLoad(source, ivec2(1, 0)) * scale.factor); }
