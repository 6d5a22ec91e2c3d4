// One image on the binding of an array is its first element. wgpu would refuse a dispatch that has it twice, once to be written.
// flags: --target wgpu
// wgsl: textureLoad(images[0],
// run: same
#version 460
layout(set = 1, binding = 0) buffer Data { uint index; };
layout(binding = 0, r32ui) uniform uimage2D images[1001];
layout(binding = 0, r32ui) uniform uimage2D first;
void main() {
  imageStore(images[index], ivec2(0), uvec4(1));
  index = imageLoad(first, ivec2(1)).x;
}
