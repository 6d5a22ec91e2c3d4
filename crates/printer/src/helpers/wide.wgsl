// 64-bit integers, as `vec2u` with the low word first.

fn #add64(a: vec2u, b: vec2u) -> vec2u {
  let sum = a + b;
  return vec2u(sum.x, sum.y + u32(sum.x < a.x));
}

fn #sub64(a: vec2u, b: vec2u) -> vec2u {
  return a - b - vec2u(0u, u32(a.x < b.x));
}

fn #mul64(a: vec2u, b: vec2u) -> vec2u {
  return vec2u(a.x * b.x, #mul_high(a, b).x + a.x * b.y + a.y * b.x);
}

fn #mul_high64(a: vec2u, b: vec2u) -> vec2u {
  let straight = #mul_high(a, b);
  let crossed = #mul_high(a, b.yx);
  let first = #add64(vec2u(a.x * b.y, crossed.x), vec2u(straight.x, 0u));
  let second = #add64(vec2u(a.y * b.x, crossed.y), vec2u(first.x, 0u));
  return #add64(#add64(vec2u(a.y * b.y, straight.y), vec2u(first.y, 0u)), vec2u(second.y, 0u));
}

fn #uless64(a: vec2u, b: vec2u) -> bool {
  return select(a.y, a.x, a.y == b.y) < select(b.y, b.x, a.y == b.y);
}

fn #sless64(a: vec2u, b: vec2u) -> bool {
  return #uless64(a ^ vec2u(0u, 0x80000000u), b ^ vec2u(0u, 0x80000000u));
}

// WGSL takes a shift count modulo 32, so the bits that cross over move in two steps.
fn #shl64(a: vec2u, count: u32) -> vec2u {
  let moved = a << vec2u(count);
  return select(vec2u(0u, moved.x), moved | vec2u(0u, (a.x >> 1u) >> ~count), count < 32u);
}

fn #ushr64(a: vec2u, count: u32) -> vec2u {
  let moved = a >> vec2u(count);
  return select(vec2u(moved.y, 0u), moved | vec2u((a.y << 1u) << ~count, 0u), count < 32u);
}

fn #sshr64(a: vec2u, count: u32) -> vec2u {
  let fill = vec2u(u32(i32(a.y) >> 31u));
  return #ushr64(a ^ fill, count) ^ fill;
}

// Long division, a bit at a time. The quotient is shifted in as the dividend is shifted out.
fn #udivrem64(a: vec2u, b: vec2u) -> vec4u {
  if (a.y | b.y) == 0u {
    return vec4u(a.x / b.x, 0u, a.x % b.x, 0u);
  }
  var bits = vec4u(a, 0u, 0u);
  for (var i = 0u; i < 64u; i++) {
    let carries = bits >> vec4u(31u);
    bits = (bits << vec4u(1u)) | vec4u(0u, carries.xyz);
    if carries.w != 0u || !#uless64(bits.zw, b) {
      bits = vec4u(bits.x | 1u, bits.y, #sub64(bits.zw, b));
    }
  }
  return bits;
}

// With a mask of all ones, `(x ^ mask) - mask` is `-x`.
fn #sdivrem64(a: vec2u, b: vec2u) -> vec4u {
  let a_sign = vec2u(u32(i32(a.y) >> 31u));
  let b_sign = vec2u(u32(i32(b.y) >> 31u));
  let both = #udivrem64(#sub64(a ^ a_sign, a_sign), #sub64(b ^ b_sign, b_sign));
  return vec4u(#sub64(both.xy ^ a_sign ^ b_sign, a_sign ^ b_sign), #sub64(both.zw ^ a_sign, a_sign));
}

// The top 32 bits, with the lowest set if any below are, round as the whole number would.
fn #u64_to_f32(a: vec2u) -> f32 {
  let spare = countLeadingZeros(a.y);
  let top = #shl64(a, spare);
  return ldexp(f32(top.y | u32(top.x != 0u)), i32(32u - spare));
}

fn #f32_to_u64(x: f32) -> vec2u {
  let high = floor(x * 0x1p-32f);
  return vec2u(u32(x - high * 0x1p32f), u32(high));
}
