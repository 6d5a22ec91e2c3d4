// Conversions of the floats that are held as their bits, since WGSL has no type for them.

// A sign, an exponent and a fraction, as in IEEE 754. A magnitude past `largest` is infinite or NaN.
fn #decode_float(bits: $T, exponent_bits: u32, fraction_bits: u32, largest: u32) -> $F {
  let bias = (1u << (exponent_bits - 1u)) - 1u;
  let magnitude = bits & $T((1u << (exponent_bits + fraction_bits)) - 1u);
  let aligned = magnitude << $T(23u - fraction_bits);
  let subnormal = bitcast<$T>($F(magnitude) * bitcast<f32>((128u - bias - fraction_bits) << 23u));
  let finite = select(aligned + ((127u - bias) << 23u), subnormal, magnitude < $T(1u << fraction_bits));
  let number = select(finite, aligned | $T(0x7f800000u), magnitude > $T(largest));
  return bitcast<$F>(number | ((bits ^ magnitude) << $T(31u - exponent_bits - fraction_bits)));
}

// It rounds to nearest, with ties to even, and keeps subnormals. No number gets a magnitude past `overflow`.
fn #encode_float(x: $T, exponent_bits: u32, fraction_bits: u32, overflow: u32) -> $U {
  let bits = bitcast<$U>(x);
  let magnitude = bits & $U(0x7fffffffu);
  let least_normal = $U(129u - (1u << (exponent_bits - 1u)));
  let exponent = clamp(magnitude >> $U(23u), $U(1u), least_normal);
  let aligned = magnitude - ((exponent - 1u) << $U(23u));
  let dropped = min(least_normal - exponent + 23u - fraction_bits, $U(31u));
  let is_odd = (aligned >> dropped) & $U(1u);
  let rounded = (aligned + ($U(1u) << (dropped - 1u)) - 1u + is_odd) >> dropped;
  let not_a_number = $U((1u << (exponent_bits + fraction_bits)) - 1u);
  let number = select(min(rounded, $U(overflow)), not_a_number, magnitude > $U(0x7f800000u));
  return number | ((bits ^ magnitude) >> $U(31u - exponent_bits - fraction_bits));
}

fn #decode_bfloat16(bits: $T) -> $F {
  return bitcast<$F>(bits << $T(16u));
}

// An exponent alone. The least is a subnormal `f32` and the greatest is NaN, so those two need a fraction.
fn #decode_e8m0(bits: $T) -> $F {
  let is_extreme = (bits == $T(0u)) | (bits == $T(255u));
  return bitcast<$F>((bits << $T(23u)) | select($T(0u), $T(0x400000u), is_extreme));
}

// A signed byte that counts sixty-fourths.
fn #decode_mxint8(bits: $T) -> $F {
  return ($F(bits ^ $T(128u)) - 128f) * 0x1p-6f;
}
