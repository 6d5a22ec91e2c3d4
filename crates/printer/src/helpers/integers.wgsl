// Arithmetic on 32-bit integers that WGSL lacks.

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
