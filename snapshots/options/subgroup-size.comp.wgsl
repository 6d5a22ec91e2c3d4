enable subgroups;
enable subgroup_size_control;

struct Data {
  words: array<u32, 16>,
}

@id(0) override constant0: u32 = 16u;

@group(0) @binding(0) var<storage, read_write> data: Data;

@compute @workgroup_size(constant0) @subgroup_size(8)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  data.words[gl_LocalInvocationIndex] = subgroupAdd(data.words[gl_LocalInvocationIndex]);
}
