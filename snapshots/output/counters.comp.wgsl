@group(0) @binding(0) var<storage, read_write> buffer_0_0: array<u32>;

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) local_invocation_index: u32) {
  let sum = local_invocation_index + 1u;
  let value = buffer_0_0[sum] & 3u;
  var temp = 8u;
  var temp_1 = 0u;
  for (var i = 0u; i < value; i++) {
    let value_1 = temp;
    temp += sum;
    temp_1 += buffer_0_0[value_1];
  }
  buffer_0_0[local_invocation_index + 33u] = temp_1;
}
