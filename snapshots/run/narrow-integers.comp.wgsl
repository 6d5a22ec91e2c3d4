struct Data {
  d: array<u32>,
}

const next_float = 128u;

@group(0) @binding(0) var<storage, read_write> data: Data;
@group(0) @binding(1) var<storage, read_write> P: array<atomic<u32>>;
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
  put((((U(50i) * 5u) & 255u) + (U(10i) & 255u)) & 255u);
  put_1(((I(50i) * 4i) << 24u) >> 24u);
  let value = u32(I(3i));
  let value_1 = atomicLoad(&P[value / 4u]);
  put((value_1 >> ((value & 3u) * 8u)) & 255u);
  let value_2 = u32(I(1i));
  let value_3 = atomicLoad(&P[(value_2 + 4u) / 2u]);
  put_1((i32((value_3 >> ((value_2 & 1u) * 16u)) & 65535u) << 16u) >> 16u);
  let result = U(7i);
  let value_4 = u32(I(5i));
  let quotient = value_4 / 4u;
  let product = (value_4 & 3u) * 8u;
  atomicAnd(&P[quotient], ~(255u << product));
  atomicOr(&P[quotient], (result & 255u) << product);
  let result_1 = I(-2i);
  let value_5 = u32(I(2i));
  let quotient_1 = (value_5 + 4u) / 2u;
  let product_1 = (value_5 & 1u) * 16u;
  atomicAnd(&P[quotient_1], ~(65535u << product_1));
  atomicOr(&P[quotient_1], (u32((result_1 << 16u) >> 16u) & 65535u & 65535u) << product_1);
}
