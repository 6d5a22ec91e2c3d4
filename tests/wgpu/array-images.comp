#version 450
#extension GL_EXT_nonuniform_qualifier : require
// Storage images stay an array, unless their elements are used in different ways or live in buffers.
// flags: --target wgpu --features wgpu-texture-binding-array,wgpu-buffer-binding-array,wgpu-storage-resource-binding-array
// run: same
// wgsl: binding_array<texture_storage_2d<rgba8unorm, write>, 3>
// wgsl: var steps_0: texture_storage_2d<rgba16float, read>
// wgsl: var steps_1: texture_storage_2d<rgba16float, write>
// wgsl: counters_1
// reflect: wgpu-storage-texture-array-non-uniform-indexing
layout(local_size_x = 16) in;
layout(binding = 0, rgba8) uniform image2D targets[3];
layout(binding = 1, rgba16f) uniform image2D steps[2];
layout(binding = 2, r32ui) uniform uimage2D counters[2];
void main() {
    int lane = int(gl_LocalInvocationIndex);
    vec4 texel = imageLoad(steps[0], ivec2(lane, 1));
    imageStore(steps[1], ivec2(lane, 2), texel);
    uint before = imageAtomicAdd(counters[1], ivec2(lane, 0), 3u);
    imageStore(targets[nonuniformEXT(lane % 3)], ivec2(lane, 3), vec4(lane % 2, before % 2u, 0, 1));
}
