@group(0) @binding(0) var<storage, read_write> buffer_0_0: array<u32>;

fn func(argument: u32) {
  let value = buffer_0_0[argument];
  let sum = argument + 64u;
  let condition = (value & 1u) != 0u;
  var done = false;
  var temp: u32;
  switch 0 {
    default {
      var temp_1: u32;
      switch 0 {
        default {
          if value < 2u {
            buffer_0_0[sum] = 10u;
            if condition {
              temp = 100u;
            } else {
              temp_1 = 1u;
              break;
            }
            done = true;
            break;
          } else {
            buffer_0_0[sum] = 20u;
            if condition {
              temp_1 = 2u;
            } else {
              temp = 200u;
              done = true;
              break;
            }
          }
        }
      }
      if done {
        break;
      }
      buffer_0_0[sum] += temp_1;
      temp = 300u;
    }
  }
  buffer_0_0[sum] += temp;
}

@compute @workgroup_size(1)
fn main() {
  func(0u);
  func(1u);
  func(2u);
  func(3u);
}
