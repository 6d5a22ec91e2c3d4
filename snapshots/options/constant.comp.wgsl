struct Data {
  d: array<u32>,
}

@id(4) override untouched: u32 = 9u;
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

fn F(k: i32) -> f32 {
  return f32(I(k));
}

fn put_2(v: bool) {
  put(u32(v));
}

@compute @workgroup_size(1)
fn main() {
  next_int = 64u;
  put_1(I(10i) - 7i);
  put_1(i32(F(10i) * 2.5f));
  put_2(true);
  put(untouched);
}
