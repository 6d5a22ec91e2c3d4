#version 450
#extension GL_EXT_nonuniform_qualifier : require
// Storage buffers stay an array whether they keep their type, get another or are words. Uniform buffers do not.
// flags: --target wgpu --features wgpu-texture-binding-array,wgpu-buffer-binding-array,wgpu-storage-resource-binding-array
// run: same
// wgsl: var<storage> plain: binding_array<Plain, 4>;
// wgsl: counted: binding_array<Counted, 3>;
// wgsl: var<uniform> settings_1
// wgsl: arrayLength(&plain[2].values)
// wgsl: data: array<u32>
layout(local_size_x = 16) in;
layout(binding = 0) buffer Result { vec4 result[16]; };

layout(binding = 1) readonly buffer Plain { vec4 values[]; } plain[4];
layout(binding = 2) buffer Counted { uint total; layout(row_major) mat2x3 matrix; uint each[16]; } counted[3];
layout(binding = 3) buffer AsWords { uint words[64]; } as_words[2];
layout(binding = 3) buffer AsVectors { uvec4 vectors[16]; } as_vectors[2];
layout(binding = 4) uniform Settings { vec4 scale; } settings[2];
void main() {
    uint lane = gl_LocalInvocationIndex;
    result[lane] = plain[nonuniformEXT(lane % 4u)].values[1] * settings[nonuniformEXT(lane % 2u)].scale;
    result[lane].xyz += counted[nonuniformEXT(lane % 3u)].matrix[1];
    result[lane].w = float(min(plain[nonuniformEXT(lane % 4u)].values.length(), 2));
    atomicAdd(counted[nonuniformEXT(lane % 3u)].total, lane);
    counted[nonuniformEXT(lane % 2u)].each[lane] += 5u;
    as_words[nonuniformEXT(lane % 2u)].words[lane] = as_vectors[nonuniformEXT(lane / 8u)].vectors[4u + lane / 2u].y;
}
