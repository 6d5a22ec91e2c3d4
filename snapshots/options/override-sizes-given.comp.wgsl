struct Data {
  words: array<u32, 64>,
}

@group(0) @binding(0) var<storage, read_write> data: Data;
var<workgroup> tile: array<u32, 10>;

@compute @workgroup_size(8)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  let i = gl_LocalInvocationIndex;
  tile[9u - i] = 3u * i + 10u;
  workgroupBarrier();
  data.words[i] = tile[2u + i];
}
