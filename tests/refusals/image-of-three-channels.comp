// No texture has three 32-bit channels.
// flags: --format 0:0=rgb32float
// error: only a texel buffer can be rgb32float
#version 450
layout(binding = 0) uniform writeonly image2D picture;
void main() { imageStore(picture, ivec2(0), vec4(1)); }
