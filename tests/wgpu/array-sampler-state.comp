#version 450
#extension GL_EXT_nonuniform_qualifier : require
// The function that computes a border takes the indices into both arrays.
// flags: --target wgpu --features wgpu-texture-binding-array --sampler 0:2=clamp-to-border,nearest --channels 0:1=4
// run: same
// wgsl: fn maps_sampled(
layout(local_size_x = 16) in;
layout(binding = 0) buffer Result { vec4 result[16]; };
layout(binding = 1) uniform texture2D maps[3];
layout(binding = 2) uniform sampler samplers[2];
void main() {
    uint lane = gl_LocalInvocationIndex;
    vec2 uv = vec2(0.11 * float(lane) - 0.3, 0.4);
    result[lane] = textureLod(nonuniformEXT(sampler2D(maps[lane % 3u], samplers[lane % 2u])), uv, 0.0);
}
