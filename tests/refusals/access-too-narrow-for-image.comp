#version 460
// The image is written.
// flags: --access 0:1=read-only
// error: read-only access does not cover the use of `sink` (0:1)
layout(binding = 0, r32f) uniform image2D source;
layout(binding = 1, r32f) uniform image2D sink;
layout(binding = 2) buffer Scale { float factor; } scale;
void main() { imageStore(sink, ivec2(1), imageLoad(source, ivec2(1, 0)) * scale.factor); }
