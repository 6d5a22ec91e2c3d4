struct Data {
  d: array<u32>,
}

@group(0) @binding(0) var<storage, read_write> data: Data;
var<private> next_int: u32;
var<private> next_float: u32;

fn I(k: i32) -> i32 {
  if k < 0i {
    return -i32(data.d[-k]);
  } else {
    return i32(data.d[k]);
  }
}

fn F(k: i32) -> f32 {
  return f32(I(k));
}

fn put(v: f32) {
  let next_float_1 = next_float;
  next_float = next_float_1 + 1u;
  data.d[next_float_1] = bitcast<u32>(v);
}

fn put_1(v: u32) {
  let next_int_1 = next_int;
  next_int = next_int_1 + 1u;
  data.d[next_int_1] = v;
}

fn put_2(v: bool) {
  put_1(u32(v));
}

@compute @workgroup_size(1)
fn main() {
  next_int = 64u;
  next_float = 128u;
  var best = bitcast<f32>(spv_runtime_u32(0x7f800000u));
  for (var i = 3i; i < I(9i); i++) {
    best = min(best, F(i));
  }
  put(best);
  put_2(F(5i) > bitcast<f32>(spv_runtime_u32(0xff800000u)));
}

fn spv_runtime_u32(x: u32) -> u32 {
  return x;
}
