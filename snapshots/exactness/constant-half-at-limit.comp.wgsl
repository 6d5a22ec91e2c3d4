enable f16;

struct Data {
  d: array<u32>,
}

const next_int = 64u;
const big = 65510f;
const top = 65504h;

@group(0) @binding(0) var<storage, read_write> data: Data;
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

@compute @workgroup_size(1)
fn main() {
  next_float = 128u;
  put(f32(65504h * f16(F(1i))));
  put(f32(65504h * f16(F(1i))));
}
