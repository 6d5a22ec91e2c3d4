struct Struct {
  m0: u32,
  m1: u32,
}

@group(0) @binding(0) var<uniform> buffer_0_0: Struct;
@group(0) @binding(1) var<storage, read_write> buffer_0_1: array<u32>;
var<workgroup> global: array<u32, 16>;

@compute @workgroup_size(16)
fn main(@builtin(local_invocation_index) local_invocation_index: u32) {
  var temp: u32;
  if buffer_0_0.m0 > 1u {
    buffer_0_1[local_invocation_index] = 1u;
    temp = buffer_0_0.m0 * buffer_0_0.m1;
  } else {
    temp = 3u;
  }
  if temp > 2u {
    global[local_invocation_index] = local_invocation_index;
    workgroupBarrier();
    buffer_0_1[local_invocation_index] = global[15u - local_invocation_index];
  }
  var temp_1: u32;
  if local_invocation_index > 3u {
    temp_1 = temp + buffer_0_1[local_invocation_index + 16u];
  } else {
    temp_1 = temp;
  }
  buffer_0_1[local_invocation_index + 32u] = temp_1;
}
