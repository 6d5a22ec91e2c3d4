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
