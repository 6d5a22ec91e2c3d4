// WebGPU cannot check the format of an image in a buffer, so it is not guessed.
// flags: --in-buffer 0:0=true
// error: --format 0:0=FORMAT
#version 450
layout(binding = 0) uniform writeonly image2D picture;
void main() { imageStore(picture, ivec2(0), vec4(1)); }
