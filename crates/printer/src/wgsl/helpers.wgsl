// The functions that stand in for what WGSL lacks. Each is named for its operation; a blank line ends it.
//
// `$T` is the type of the first argument; `$B`, `$U` and `$F` are its `bool`, `u32` and `f32`
// likenesses; `$S` is the suffix of its scalar. `#name` is a helper for the same type. Comments are not printed.

fn #runtime(x: $T) -> $T {
  return x;
}

// The tests look at bits, since a WGSL compiler may assume that no value is NaN or infinite.
fn #is_nan(x: $T) -> $B {
  return (bitcast<$U>($F(x)) & $U(0x7fffffffu)) > $U(0x7f800000u);
}

fn #is_inf(x: $T) -> $B {
  return (bitcast<$U>($F(x)) & $U(0x7fffffffu)) == $U(0x7f800000u);
}

fn #less_or_greater(a: $T, b: $T) -> $B {
  return (a < b) | (a > b);
}

fn #nmin(a: $T, b: $T) -> $T {
  return select(select(min(a, b), a, #is_nan(b)), b, #is_nan(a));
}

fn #nmax(a: $T, b: $T) -> $T {
  return select(select(max(a, b), a, #is_nan(b)), b, #is_nan(a));
}

fn #nclamp(x: $T, low: $T, high: $T) -> $T {
  return #nmin(#nmax(x, low), high);
}

fn #mod_floor(x: $T, y: $T) -> $T {
  return x - y * floor(x / y);
}

fn #smod(a: $T, b: $T) -> $T {
  let rest = a % b;
  return select(rest, rest + b, (rest != $T()) & ((rest ^ b) < $T()));
}

// Schoolbook multiplication on 16-bit halves.
fn #mul_high(a: $T, b: $T) -> $T {
  let mask = $T(0xffffu);
  let shift = $T(16u);
  let first = (a >> shift) * (b & mask) + (((a & mask) * (b & mask)) >> shift);
  let second = (a & mask) * (b >> shift) + (first & mask);
  return (a >> shift) * (b >> shift) + (first >> shift) + (second >> shift);
}

// SPIR-V makes an overflow infinite and a subnormal zero; WGSL's function promises neither.
fn #quantize_to_f16(x: $T) -> $T {
  let bits = bitcast<$U>(x);
  let magnitude = bits & $U(0x7fffffffu);
  let sign_bit = bits ^ magnitude;
  let normal = bitcast<$U>(quantizeToF16(clamp(x, $T(-65504f), $T(65504f))));
  let finite = select(normal, sign_bit, magnitude < $U(0x38800000u));
  let large = select(sign_bit | $U(0x7f800000u), bits, magnitude > $U(0x7f800000u));
  return bitcast<$T>(select(finite, large, magnitude >= $U(0x477ff000u)));
}

fn #inverse(m: mat2x2$S) -> $T {
  return $T(m[1].y, -m[0].y, -m[1].x, m[0].x) * (1 / determinant(m));
}

fn #inverse(m: mat3x3$S) -> $T {
  let first = cross(m[1], m[2]);
  return transpose($T(first, cross(m[2], m[0]), cross(m[0], m[1]))) * (1 / dot(first, m[0]));
}

// The cofactors, as cross products of the columns' upper three lanes.
fn #inverse(m: mat4x4$S) -> $T {
  let s = cross(m[0].xyz, m[1].xyz);
  let t = cross(m[2].xyz, m[3].xyz);
  let u = m[0].xyz * m[1].w - m[1].xyz * m[0].w;
  let v = m[2].xyz * m[3].w - m[3].xyz * m[2].w;
  let rows = $T(
    vec4(cross(m[1].xyz, v) + t * m[1].w, -dot(m[1].xyz, t)),
    vec4(cross(v, m[0].xyz) - t * m[0].w, dot(m[0].xyz, t)),
    vec4(cross(m[3].xyz, u) + s * m[3].w, -dot(m[3].xyz, s)),
    vec4(cross(u, m[2].xyz) - s * m[2].w, dot(m[2].xyz, s)),
  );
  return transpose(rows) * (1 / (dot(s, v) + dot(t, u)));
}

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
