// No texture of this format can be both read and written, so the image lives in a buffer.
// not: texture_storage
// run: same
#version 450
layout(binding = 0, rg32f) uniform image2D pairs;
void main() { imageStore(pairs, ivec2(0), imageLoad(pairs, ivec2(1))); }
