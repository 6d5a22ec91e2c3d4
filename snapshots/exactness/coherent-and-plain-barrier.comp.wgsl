struct Data {
  data: array<u32>,
}

@group(0) @binding(0) var<storage, read_write> data: Data;

@compute @workgroup_size(8)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  let own = gl_LocalInvocationIndex;
  data.data[own] = own + 100u;
  storageBarrier();
  data.data[own + 8u] = data.data[7u - own];
}
