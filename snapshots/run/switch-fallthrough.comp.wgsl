struct Data {
  d: array<u32>,
}

const next_float = 128u;

@group(0) @binding(0) var<storage, read_write> data: Data;
var<private> next_int: u32;

fn I(k: i32) -> i32 {
  if k < 0i {
    return -i32(data.d[-k]);
  } else {
    return i32(data.d[k]);
  }
}

fn put(v: u32) {
  let next_int_1 = next_int;
  next_int = next_int_1 + 1u;
  data.d[next_int_1] = v;
}

fn put_1(v: i32) {
  put(u32(v));
}

@compute @workgroup_size(1)
fn main() {
  next_int = 64u;
  for (var i = 0i; i < I(8i); i++) {
    var r = 0i;
    switch i {
      case 5i, 7i {
        r = -1i;
      }
      case 0i, 1i, default, 4i {
        let condition = i == 0i;
        if condition {
          r++;
        }
        if condition || i == 1i {
          r += 10i;
          if i == 1i {
            break;
          }
        }
        if i != 4i {
          r += 100i;
        }
        r += 1000i;
        if i == 6i {
          continue;
        }
      }
    }
    put_1(r);
  }
}
