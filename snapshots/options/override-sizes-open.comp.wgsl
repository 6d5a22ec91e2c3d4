struct Data {
  words: array<u32, 64>,
}

@id(1) override slots: u32 = 6u;
@id(0) override constant0: u32 = 4u;

@group(0) @binding(0) var<storage, read_write> data: Data;
var<workgroup> tile: array<u32, slots>;

@compute @workgroup_size(constant0)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  let i = gl_LocalInvocationIndex;
  tile[slots - 1u - i] = 3u * i + slots;
  workgroupBarrier();
  data.words[i] = tile[slots - constant0 + i];
}
