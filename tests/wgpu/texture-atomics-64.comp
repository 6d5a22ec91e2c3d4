#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
#extension GL_EXT_shader_image_int64 : require
// A 64-bit minimum or maximum stays on its texture with no option. Any other atomic takes a buffer.
// flags: --target wgpu
// run: same
// wgsl: var nearest: texture_storage_2d<r64uint, atomic>;
// wgsl: var source: texture_storage_2d<r64uint, read>;
// wgsl: var copied: texture_storage_2d<r64uint, atomic>;
// wgsl: var<storage, read_write> sums:
// reflect: wgpu-texture-int64-atomic
layout(local_size_x = 16) in;
layout(binding = 0, r64ui) uniform u64image2D nearest;
layout(binding = 1, r64ui) uniform u64image2D source;
layout(binding = 2, r64ui) uniform u64image2D copied;
layout(binding = 3, r64ui) uniform u64image2D sums;
void main() {
    int lane = int(gl_LocalInvocationIndex);
    uint64_t value = imageLoad(source, ivec2(lane, 3)).x;
    imageAtomicMax(nearest, ivec2(lane % 4, 0), value);
    imageAtomicMin(nearest, ivec2(lane % 4, 1), value);
    imageStore(copied, ivec2(lane, 0), imageLoad(copied, ivec2(lane, 1)) + value);
    imageStore(sums, ivec2(lane, 2), u64vec4(imageAtomicAdd(sums, ivec2(lane, 0), value)) + imageLoad(sums, ivec2(lane, 5)));
}
