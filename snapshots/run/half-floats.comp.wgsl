enable f16;

struct Data {
  d: array<u32>,
}

struct P {
  h: array<vec2h>,
}

@group(0) @binding(0) var<storage, read_write> data: Data;
@group(0) @binding(1) var<storage, read_write> p: P;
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

fn put_1(v: vec2f) {
  put(v.x);
  put(v.y);
}

fn put_2(v: u32) {
  let next_int_1 = next_int;
  next_int = next_int_1 + 1u;
  data.d[next_int_1] = v;
}

@compute @workgroup_size(1)
fn main() {
  next_int = 64u;
  next_float = 128u;
  let v = vec2h(f16(F(3i)), f16(F(-2i))) * 0.5h;
  p.h[I(1i)] = v;
  put_1(vec2f(v + v.yx));
  put_2(spv_half_bits_f32(f32(v.x)) | (spv_half_bits_f32(f32(v.y)) << 16u));
}

fn spv_half_bits_f32(x: f32) -> u32 {
  let bits = bitcast<u32>(x);
  let magnitude = bits & u32(0x7fffffffu);
  let is_odd = (magnitude >> u32(13u)) & u32(1u);
  let normal = min((magnitude - 0x38000000u + 0xfffu + is_odd) >> u32(13u), u32(0x7c00u));
  let subnormal = u32(round(bitcast<f32>(min(magnitude, u32(0x38800000u))) * 0x1p24f));
  let number = select(normal, subnormal, magnitude < u32(0x38800000u));
  return select(number, u32(0x7e00u), magnitude > u32(0x7f800000u)) | ((bits ^ magnitude) >> u32(16u));
}
