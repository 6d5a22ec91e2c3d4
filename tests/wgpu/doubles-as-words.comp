// Two blocks on one binding make it an array of words, and subgroups move a double as two words.
// flags: --target wgpu
// run: same
// wgsl: bitcast<f64>
#version 460
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_shuffle : require
layout(local_size_x = 4) in;
layout(binding = 0) buffer Numbers { dvec2 numbers[8]; };
layout(binding = 0) buffer Pairs { dvec2 skipped[8]; double others[4]; };

void main() {
    uint i = gl_LocalInvocationIndex;
    numbers[i + 4] = subgroupShuffleXor(numbers[i], 1) + subgroupAdd(others[i]) + subgroupInclusiveMin(others[i]);
}
