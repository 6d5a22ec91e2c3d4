@group(0) @binding(0) var<storage, read_write> Odd: array<atomic<u32>>;
@group(0) @binding(1) var<storage, read_write> Seen: array<atomic<u32>>;
@group(0) @binding(2) var<storage, read_write> Viewed: array<atomic<u32>>;

@compute @workgroup_size(8)
fn main(@builtin(global_invocation_id) gl_GlobalInvocationID: vec3u) {
  let t = gl_GlobalInvocationID.x;
  let product = 3u * t;
  let quotient = product / 2u;
  let product_1 = (product & 1u) * 16u;
  atomicAnd(&Odd[quotient], ~(65535u << product_1));
  atomicOr(&Odd[quotient], (t & 65535u) << product_1);
  let sum = product + 1u;
  let quotient_1 = sum / 2u;
  let product_2 = (sum & 1u) * 16u;
  atomicAnd(&Odd[quotient_1], ~(65535u << product_2));
  atomicOr(&Odd[quotient_1], ((t + 100u) & 65535u) << product_2);
  let product_3 = 2u * t;
  let quotient_2 = product_3 / 2u;
  let product_4 = (product_3 & 1u) * 16u;
  atomicAnd(&Seen[quotient_2], ~(65535u << product_4));
  atomicOr(&Seen[quotient_2], ((t + 200u) & 65535u) << product_4);
  let sum_1 = product_3 + 1u;
  let value = atomicLoad(&Seen[product_3 / 2u]);
  let quotient_3 = sum_1 / 2u;
  let product_5 = (sum_1 & 1u) * 16u;
  atomicAnd(&Seen[quotient_3], ~(65535u << product_5));
  atomicOr(&Seen[quotient_3], ((((value >> product_4) & 65535u) + 1u) & 65535u) << product_5);
  let quotient_4 = product_3 / 2u;
  atomicAnd(&Viewed[quotient_4], ~(65535u << product_4));
  atomicOr(&Viewed[quotient_4], ((t + 300u) & 65535u) << product_4);
  let value_1 = atomicLoad(&Viewed[t]);
  let quotient_5 = sum_1 / 2u;
  atomicAnd(&Viewed[quotient_5], ~(65535u << product_5));
  atomicOr(&Viewed[quotient_5], ((value_1 + 1u) & 65535u) << product_5);
}
