@group(0) @binding(0) var<storage, read_write> results: array<atomic<u32>, 32>;
@group(0) @binding(1) var<storage, read_write> left: array<atomic<u32>>;
@group(0) @binding(2) var<storage> right: array<u32>;

fn second(argument: vec2u) -> u32 {
  switch argument.x {
    case 0u {
      return atomicLoad(&left[(argument.y + 4u) / 4u]);
    }
    default {
      return right[(argument.y + 4u) / 4u];
    }
  }
}

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) local_invocation_index: u32) {
  let product = local_invocation_index * 8u;
  let product_1 = (product + 4u) * 4u;
  let difference = product_1 - 12u;
  let value = atomicLoad(&left[difference / 4u]);
  atomicStore(&results[product], value);
  let result = second(select(vec2u(1u, 0u) + vec2u(0u, product_1), vec2u(0u, product_1), local_invocation_index < 2u));
  atomicStore(&results[product + 1u], result);
  atomicExchange(&results[product + 2u], (right[product_1 / 4u] >> ((product_1 & 3u) * 8u)) & 255u);
  atomicStore(&results[product + 3u], (vec2u(0u, product_1) - vec2u(0u, difference)).y + arrayLength(&right) * 4u / 4u);
  let right_1 = right[product_1 / 4u];
  let right_2 = right[(product_1 + 1u) / 4u];
  let right_3 = right[(product_1 + 2u) / 4u];
  let right_4 = right[(product_1 + 3u) / 4u];
  let right_5 = right[(product_1 + 4u) / 4u];
  let right_6 = right[(product_1 + 5u) / 4u];
  let quotient = difference / 4u;
  let product_2 = (difference & 3u) * 8u;
  atomicAnd(&left[quotient], ~(255u << product_2));
  atomicOr(&left[quotient], ((right_1 >> ((product_1 & 3u) * 8u)) & 255u) << product_2);
  let quotient_1 = (difference + 1u) / 4u;
  let product_3 = ((difference + 1u) & 3u) * 8u;
  atomicAnd(&left[quotient_1], ~(255u << product_3));
  atomicOr(&left[quotient_1], ((right_2 >> (((product_1 + 1u) & 3u) * 8u)) & 255u) << product_3);
  let quotient_2 = (difference + 2u) / 4u;
  let product_4 = ((difference + 2u) & 3u) * 8u;
  atomicAnd(&left[quotient_2], ~(255u << product_4));
  atomicOr(&left[quotient_2], ((right_3 >> (((product_1 + 2u) & 3u) * 8u)) & 255u) << product_4);
  let quotient_3 = (difference + 3u) / 4u;
  let product_5 = ((difference + 3u) & 3u) * 8u;
  atomicAnd(&left[quotient_3], ~(255u << product_5));
  atomicOr(&left[quotient_3], ((right_4 >> (((product_1 + 3u) & 3u) * 8u)) & 255u) << product_5);
  let quotient_4 = (difference + 4u) / 4u;
  atomicAnd(&left[quotient_4], ~(255u << product_2));
  atomicOr(&left[quotient_4], ((right_5 >> ((product_1 & 3u) * 8u)) & 255u) << product_2);
  let quotient_5 = (difference + 5u) / 4u;
  atomicAnd(&left[quotient_5], ~(255u << product_3));
  atomicOr(&left[quotient_5], ((right_6 >> (((product_1 + 1u) & 3u) * 8u)) & 255u) << product_3);
}
