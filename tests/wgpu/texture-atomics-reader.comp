#version 450
// It only loads the first image of `texture-atomics.comp`, with which it can share a layout.
// flags: --target wgpu --features wgpu-texture-atomic
// wgsl: texture_storage_2d<r32uint, read>
layout(local_size_x = 1) in;
layout(binding = 0, r32ui) readonly uniform uimage2D counts;
layout(binding = 7) buffer Result { uint count; };
void main() { count = imageLoad(counts, ivec2(0)).x; }
