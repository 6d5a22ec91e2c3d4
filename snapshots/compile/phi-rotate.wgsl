@group(0) @binding(0) var<storage, read_write> io: array<u32>;

@compute @workgroup_size(1)
fn main() {
  let value = io[0];
  var temp = 10u;
  var temp_1 = 20u;
  var temp_2 = 30u;
  var i = 0u;
  var temp_3: u32;
  loop {
    temp_3 = temp * temp_1;
    if i >= value {
      break;
    }
    let value_1 = temp;
    temp = temp_1;
    temp_1 = temp_2;
    temp_2 = value_1;
    i++;
  }
  io[1] = temp;
  io[2] = temp_1;
  io[3] = temp_2;
  io[4] = temp_3;
}
