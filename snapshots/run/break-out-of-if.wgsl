@group(0) @binding(0) var<storage, read_write> buffer_0_0: array<u32>;

@compute @workgroup_size(1)
fn main() {
  let condition = buffer_0_0[1] == 1u;
  var temp: u32;
  if condition {
    if condition {
      temp = 2u;
    } else {
      buffer_0_0[64] = 99u;
      temp = 3u;
    }
  } else {
    temp = 1u;
  }
  buffer_0_0[65] = temp;
}
