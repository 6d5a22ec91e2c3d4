#version 450
// An image stays in a buffer if a result is used, if wgpu lacks the atomic, if it has layers, or if it is coherent and
// also loaded. An array gets a texture for each element.
// flags: --target wgpu --features wgpu-texture-atomic,wgpu-texture-binding-array,wgpu-storage-resource-binding-array
// run: same
// wgsl: var<storage, read_write> asked:
// wgsl: var<storage, read_write> exchanged:
// wgsl: var<storage, read_write> layered:
// wgsl: var<storage, read_write> watched:
// wgsl: var several_1: texture_storage_2d<r32uint, atomic>;
layout(local_size_x = 16) in;
layout(binding = 0, r32ui) uniform uimage2D asked;
layout(binding = 1, r32ui) uniform uimage2D exchanged;
layout(binding = 2, r32ui) uniform uimage2DArray layered;
layout(binding = 3, r32ui) coherent uniform uimage2D watched;
layout(binding = 4, r32ui) uniform uimage2D several[2];
void main() {
    ivec2 at = ivec2(gl_LocalInvocationIndex, 1);
    imageAtomicExchange(exchanged, at, imageAtomicAdd(asked, at, 2u));
    imageAtomicMax(layered, ivec3(at, 2), 0x80000000u);
    imageAtomicOr(watched, at, imageLoad(watched, at + 1).x);
    imageAtomicAdd(several[gl_WorkGroupID.x + 1u], at, 9u);
}
