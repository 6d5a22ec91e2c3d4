#version 450
// Atomics whose results are unused stay on the texture, which can also be loaded and stored.
// flags: --target wgpu --features wgpu-texture-atomic
// run: same
// wgsl: var counts: texture_storage_2d<r32uint, atomic>;
// wgsl: var heights: texture_storage_3d<r32sint, atomic>;
// wgsl: textureAtomicXor(counts
// wgsl: textureAtomicMin(heights
// not: var<storage
layout(local_size_x = 16) in;
layout(binding = 0, r32ui) uniform uimage2D counts;
layout(binding = 1, r32i) uniform iimage3D heights;
layout(binding = 2, r32ui) coherent uniform uimage1D line;
void main() {
    int lane = int(gl_LocalInvocationIndex);
    imageAtomicAdd(counts, ivec2(lane % 3, 0), uint(lane));
    imageAtomicAnd(counts, ivec2(lane % 3, 1), ~(1u << lane));
    imageAtomicOr(counts, ivec2(lane % 3, 2), 1u << lane);
    imageAtomicXor(counts, ivec2(lane % 3, 3), 5u << lane);
    imageAtomicMin(counts, ivec2(lane, 4), 0x80000000u);
    imageAtomicMax(counts, ivec2(lane, 5), 0x80000000u);
    imageStore(counts, ivec2(lane, 6), imageLoad(counts, ivec2(lane, 7)) + 1u);
    imageAtomicMin(heights, ivec3(lane, 1, 2), -lane);
    imageAtomicMax(heights, ivec3(lane, 2, 1), lane);
    imageAtomicAdd(line, lane / 2, 3u);
}
