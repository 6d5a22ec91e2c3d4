@group(0) @binding(0) var<storage, read_write> io: array<u32>;

@compute @workgroup_size(1)
fn main() {
  var temp = 0u;
  var i = 0u;
  var done = false;
  var temp_1: u32;
  loop {
    if i >= 8u {
      break;
    }
    let value = io[i];
    var temp_2: u32;
    switch value {
      case 0u {
        done = true;
      }
      case 1u {
        temp_1 = temp;
        continue;
      }
      default {
        temp_2 = temp + value;
      }
    }
    if done {
      break;
    }
    temp_1 = temp_2 + 100u;
    continuing {
      temp = temp_1;
      i++;
    }
  }
  io[8] = temp;
  io[9] = i;
}
