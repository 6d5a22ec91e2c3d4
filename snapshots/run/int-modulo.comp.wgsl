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
  put_1(spv_smod_i32(I(-7i), I(3i)));
  put_1(spv_smod_i32(I(7i), I(-3i)));
  put_1(spv_smod_i32(I(-6i), I(3i)));
  put_1(I(-7i) / I(2i));
  let v = spv_smod_vec2i(vec2i(I(-9i), I(9i)), vec2i(I(4i), I(-4i)));
  put_1(v.x);
  put_1(v.y);
}

fn spv_smod_i32(a: i32, b: i32) -> i32 {
  let rest = a % b;
  return select(rest, rest + b, (rest != i32()) & ((rest ^ b) < i32()));
}

fn spv_smod_vec2i(a: vec2i, b: vec2i) -> vec2i {
  let rest = a % b;
  return select(rest, rest + b, (rest != vec2i()) & ((rest ^ b) < vec2i()));
}
