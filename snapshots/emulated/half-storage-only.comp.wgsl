struct Data {
  d: array<u32>,
}

const next_int = 64u;

@group(0) @binding(0) var<storage, read_write> data: Data;
@group(0) @binding(1) var<storage, read_write> Halves: array<u32>;
var<private> next_float: u32;

fn U(k: i32) -> u32 {
  return data.d[k];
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
  next_float = 128u;
  let product = U(1i) * 2u;
  put_1(vec2f(unpack2x16float(Halves[product]).y, unpack2x16float(Halves[product + 1u]).y));
  let vector = spv_half_bits_vec4f(vec4f(F(1i), F(2i), F(3i), F(4i)));
  let product_1 = U(9i) * 2u;
  Halves[product_1] = vector.x | (vector.y << 16u);
  Halves[product_1 + 1u] = vector.z | (vector.w << 16u);
}

fn spv_half_bits_vec4f(x: vec4f) -> vec4u {
  let bits = bitcast<vec4u>(x);
  let magnitude = bits & vec4u(0x7fffffffu);
  let is_odd = (magnitude >> vec4u(13u)) & vec4u(1u);
  let normal = min((magnitude - 0x38000000u + 0xfffu + is_odd) >> vec4u(13u), vec4u(0x7c00u));
  let subnormal = vec4u(round(bitcast<vec4f>(min(magnitude, vec4u(0x38800000u))) * 0x1p24f));
  let number = select(normal, subnormal, magnitude < vec4u(0x38800000u));
  return select(number, vec4u(0x7e00u), magnitude > vec4u(0x7f800000u)) | ((bits ^ magnitude) >> vec4u(16u));
}
