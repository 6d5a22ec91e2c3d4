struct Data {
  d: array<u32>,
}

const next_float = 128u;

@group(0) @binding(0) var<storage, read_write> data: Data;
var<private> next_int: u32;

fn U(k: i32) -> u32 {
  return data.d[k];
}

fn put(v: u32) {
  let next_int_1 = next_int;
  next_int = next_int_1 + 1u;
  data.d[next_int_1] = v;
}

fn put_1(v: bool) {
  put(u32(v));
}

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

@compute @workgroup_size(1)
fn main() {
  next_int = 64u;
  let inf = bitcast<f32>(0x7f800000u + U(0i));
  let nan = bitcast<f32>(0x7fc00000u + U(0i));
  put_1(spv_is_inf_f32(inf));
  put_1(spv_is_nan_f32(inf));
  put_1(spv_is_nan_f32(nan));
  put_1(spv_is_inf_f32(nan));
  put_1(spv_is_inf_f32(-inf));
  put_1(spv_is_nan_f32(F(3i)));
  let b = spv_is_nan_vec2f(vec2f(nan, F(1i)));
  put_1(b.x);
  put_1(b.y);
}

fn spv_is_inf_f32(x: f32) -> bool {
  return (bitcast<u32>(f32(x)) & u32(0x7fffffffu)) == u32(0x7f800000u);
}

fn spv_is_nan_f32(x: f32) -> bool {
  return (bitcast<u32>(f32(x)) & u32(0x7fffffffu)) > u32(0x7f800000u);
}

fn spv_is_nan_vec2f(x: vec2f) -> vec2<bool> {
  return (bitcast<vec2u>(vec2f(x)) & vec2u(0x7fffffffu)) > vec2u(0x7f800000u);
}
