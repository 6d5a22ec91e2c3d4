@group(0) @binding(0) var<storage> buffer_0_0: array<u32>;
@group(0) @binding(1) var<storage, read_write> buffer_0_1: array<u32>;

@compute @workgroup_size(16)
fn main(@builtin(local_invocation_index) local_invocation_index: u32) {
  var temp = 0u;
  for (var i = 0u; i < 16u; i++) {
    if i < local_invocation_index {
      temp += buffer_0_0[i + 32u];
    }
  }
  buffer_0_1[local_invocation_index] = temp;
}
