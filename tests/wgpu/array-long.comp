#version 450
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_EXT_samplerless_texture_functions : require
// A table that is too long for a binding each needs no option. Its index comes from control flow, where naga would
// take it to be uniform.
// flags: --target wgpu
// run: same
// wgsl: binding_array<texture_2d<u32>, 1024>
// wgsl: 1023u
// reflect: wgpu-sampled-texture-and-storage-buffer-array-non-uniform-indexing
layout(local_size_x = 16) in;
layout(binding = 0) buffer Result { vec4 result[16]; };
layout(binding = 1) uniform utexture2D table[1024];
uint pick(uint lane) {
    if (lane % 3u == 0u) return 1023u;
    if (lane % 3u == 1u) return 1000u;
    return 7u;
}
void main() {
    uint lane = gl_LocalInvocationIndex;
    result[lane] = vec4(texelFetch(table[nonuniformEXT(pick(lane))], ivec2(3, 2), 0));
}
