@group(0) @binding(0) var<storage, read_write> io: array<u32>;

@compute @workgroup_size(1)
fn main() {
  var temp = 0u;
  var i = 0u;
  var done = false;
  for (; i < 8u; i++) {
    let value = io[i];
    var temp_1: u32;
    switch value {
      case 0u {
        done = true;
      }
      case 1u {
        continue;
      }
      default {
        temp_1 = temp + value;
      }
    }
    if done {
      break;
    }
    temp = temp_1 + 100u;
  }
  io[8] = temp;
  io[9] = i;
}
