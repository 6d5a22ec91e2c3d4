struct Io {
  a: u32,
  b: u32,
  r: array<u32>,
}

@group(0) @binding(0) var<storage, read_write> io: Io;

@compute @workgroup_size(1)
fn main() {
  let a = io.a;
  let sum = a + io.b;
  var flag = u32(sum < a);
  io.r[0] = sum;
  io.r[1] = flag;
  let b = io.b;
  let a_1 = io.a;
  flag = u32(b < a_1);
  io.r[2] = b - a_1;
  io.r[3] = flag;
  let a_2 = io.a;
  let b_1 = io.b;
  let lo = a_2 * b_1;
  let hi = spv_mul_high_u32(a_2, b_1);
  io.r[4] = hi;
  io.r[5] = lo;
  let a_3 = io.a;
  let value = i32(a_3);
  let b_2 = io.b;
  let value_1 = i32(b_2);
  let slo = value * value_1;
  let shi = i32(spv_mul_high_u32(a_3, b_2)) - select(0i, value_1, value < 0i) - select(0i, value, value_1 < 0i);
  io.r[6] = u32(shi);
  io.r[7] = u32(slo);
}

fn spv_mul_high_u32(a: u32, b: u32) -> u32 {
  let mask = u32(0xffffu);
  let shift = u32(16u);
  let first = (a >> shift) * (b & mask) + (((a & mask) * (b & mask)) >> shift);
  let second = (a & mask) * (b >> shift) + (first & mask);
  return (a >> shift) * (b >> shift) + (first >> shift) + (second >> shift);
}
