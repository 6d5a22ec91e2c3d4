@group(0) @binding(0) var<storage> buffer_0_0: array<u32>;
@group(0) @binding(1) var<storage, read_write> buffer_0_1: array<u32>;

@compute @workgroup_size(16)
fn main(@builtin(local_invocation_index) local_invocation_index: u32) {
  var temp = 1u;
  var i = 0u;
  var temp_1: u32;
  loop {
    if i < local_invocation_index {
      temp_1 = temp + (buffer_0_0[i] % 4u + 1u);
    } else {
      temp_1 = temp;
    }
    if i >= 5u {
      break;
    }
    temp = temp_1;
    i++;
  }
  buffer_0_1[local_invocation_index] = temp;
  for (var i_1 = 0u; i_1 < 4u; i_1++) {
    var temp_2: u32;
    if i_1 < local_invocation_index {
      temp_2 = temp_1 + (buffer_0_0[i_1] % 4u + 1u);
    } else {
      temp_2 = temp_1;
    }
    buffer_0_1[16u + 4u * local_invocation_index + i_1] = temp_2;
  }
}
