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

fn show(v: vec2u) {
  put(v.x);
  put(spv_ushr64(v, 32u).x);
}

fn I(k: i32) -> i32 {
  if k < 0i {
    return -i32(data.d[-k]);
  } else {
    return i32(data.d[k]);
  }
}

fn put_1(v: bool) {
  put(u32(v));
}

@compute @workgroup_size(1)
fn main() {
  next_int = 64u;
  let a = spv_mul64(vec2u(0xfffffffdu + U(1i), 0u), vec2u(7u, 1u));
  show(a);
  show(spv_add64(a, spv_mul64(vec2u(U(9i), 0u), vec2u(0xffffffffu, 0u))));
  show(spv_udivrem64(a, vec2u(U(13i), 0u)).xy);
  let result = I(-5i);
  let s = spv_shl64(vec2u(u32(result), u32(result >> 31u)), u32(I(33i)));
  show(spv_sshr64(s, 3u));
  let result_1 = I(0i);
  put_1(spv_sless64(s, vec2u(u32(result_1), u32(result_1 >> 31u))));
  put_1(spv_uless64(s, a));
}

fn spv_ushr64(a: vec2u, count: u32) -> vec2u {
  let moved = a >> vec2u(count);
  return select(vec2u(moved.y, 0u), moved | vec2u((a.y << 1u) << ~count, 0u), count < 32u);
}

fn spv_mul_high_vec2u(a: vec2u, b: vec2u) -> vec2u {
  let mask = vec2u(0xffffu);
  let shift = vec2u(16u);
  let first = (a >> shift) * (b & mask) + (((a & mask) * (b & mask)) >> shift);
  let second = (a & mask) * (b >> shift) + (first & mask);
  return (a >> shift) * (b >> shift) + (first >> shift) + (second >> shift);
}

fn spv_mul64(a: vec2u, b: vec2u) -> vec2u {
  return vec2u(a.x * b.x, spv_mul_high_vec2u(a, b).x + a.x * b.y + a.y * b.x);
}

fn spv_add64(a: vec2u, b: vec2u) -> vec2u {
  let sum = a + b;
  return vec2u(sum.x, sum.y + u32(sum.x < a.x));
}

fn spv_uless64(a: vec2u, b: vec2u) -> bool {
  return select(a.y, a.x, a.y == b.y) < select(b.y, b.x, a.y == b.y);
}

fn spv_sub64(a: vec2u, b: vec2u) -> vec2u {
  return a - b - vec2u(0u, u32(a.x < b.x));
}

fn spv_udivrem64(a: vec2u, b: vec2u) -> vec4u {
  if (a.y | b.y) == 0u {
    return vec4u(a.x / b.x, 0u, a.x % b.x, 0u);
  }
  var bits = vec4u(a, 0u, 0u);
  for (var i = 0u; i < 64u; i++) {
    let carries = bits >> vec4u(31u);
    bits = (bits << vec4u(1u)) | vec4u(0u, carries.xyz);
    if carries.w != 0u || !spv_uless64(bits.zw, b) {
      bits = vec4u(bits.x | 1u, bits.y, spv_sub64(bits.zw, b));
    }
  }
  return bits;
}

fn spv_shl64(a: vec2u, count: u32) -> vec2u {
  let moved = a << vec2u(count);
  return select(vec2u(0u, moved.x), moved | vec2u(0u, (a.x >> 1u) >> ~count), count < 32u);
}

fn spv_sshr64(a: vec2u, count: u32) -> vec2u {
  let fill = vec2u(u32(i32(a.y) >> 31u));
  return spv_ushr64(a ^ fill, count) ^ fill;
}

fn spv_sless64(a: vec2u, b: vec2u) -> bool {
  return spv_uless64(a ^ vec2u(0u, 0x80000000u), b ^ vec2u(0u, 0x80000000u));
}
