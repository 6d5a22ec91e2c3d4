// Tests and arithmetic on floats that WGSL lacks.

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

// `pack2x16float` promises nothing for an overflow, an infinity or a NaN, not even of the other half in the word. This
// rounds to nearest, with ties to even, and keeps subnormals.
fn #half_bits(x: $T) -> $U {
  let bits = bitcast<$U>(x);
  let magnitude = bits & $U(0x7fffffffu);
  let is_odd = (magnitude >> $U(13u)) & $U(1u);
  let normal = min((magnitude - 0x38000000u + 0xfffu + is_odd) >> $U(13u), $U(0x7c00u));
  let subnormal = $U(round(bitcast<$T>(min(magnitude, $U(0x38800000u))) * 0x1p24f));
  let number = select(normal, subnormal, magnitude < $U(0x38800000u));
  return select(number, $U(0x7e00u), magnitude > $U(0x7f800000u)) | ((bits ^ magnitude) >> $U(16u));
}
