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
  var a = I(1i);
  var b = I(2i);
  var c = I(3i);
  var last = 0i;
  for (var i = 0i; i < I(5i); i++) {
    last = a;
    let t = a;
    a = b;
    b = c;
    c = t;
  }
  put_1(a);
  put_1(b);
  put_1(c);
  put_1(last);
}
