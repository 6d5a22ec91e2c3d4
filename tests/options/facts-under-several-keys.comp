// A fact by name or for one element leaves in force what is said of the whole array.
// flags: --format 0:0=rgba8unorm --access images=write-only --access 0:0[1]=write-only
// not: rgba32float
#version 450
layout(binding = 0) writeonly uniform image2D images[2];
void main() {
  imageStore(images[0], ivec2(0), vec4(1));
  imageStore(images[1], ivec2(0), vec4(0.5));
}
