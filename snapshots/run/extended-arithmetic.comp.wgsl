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

fn I(k: i32) -> i32 {
  if k < 0i {
    return -i32(data.d[-k]);
  } else {
    return i32(data.d[k]);
  }
}

fn put_1(v: i32) {
  put(u32(v));
}

@compute @workgroup_size(1)
fn main() {
  next_int = 64u;
  let sum = 0xfffffff0u + U(3i);
  let sum_1 = 0x80000000u + U(5i);
  let lo = sum * sum_1;
  let hi = spv_mul_high_u32(sum, sum_1);
  put(hi);
  put(lo);
  let product = I(-7i) * 100000000i;
  let product_1 = I(9i) * 1000i;
  let slo = product * product_1;
  let shi = i32(spv_mul_high_u32(u32(product), u32(product_1))) - select(0i, product_1, product < 0i)
      - select(0i, product, product_1 < 0i);
  put_1(shi);
  put_1(slo);
  let sum_2 = 0xffffffffu + U(2i);
  var k = u32(sum_2 < 0xffffffffu);
  put(sum_2);
  put(k);
  let result = U(1i);
  let result_1 = U(2i);
  k = u32(result < result_1);
  put(result - result_1);
  put(k);
}

fn spv_mul_high_u32(a: u32, b: u32) -> u32 {
  let mask = u32(0xffffu);
  let shift = u32(16u);
  let first = (a >> shift) * (b & mask) + (((a & mask) * (b & mask)) >> shift);
  let second = (a & mask) * (b >> shift) + (first & mask);
  return (a >> shift) * (b >> shift) + (first >> shift) + (second >> shift);
}
