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
  let sum = local_invocation_index + 6u;
  for (var i = 0u; i != sum; i++) {
    let sum_1 = product_1 + i;
    let right_1 = right[sum_1 / 4u];
    let sum_2 = difference + i;
    let quotient = sum_2 / 4u;
    let product_2 = (sum_2 & 3u) * 8u;
    atomicAnd(&left[quotient], ~(255u << product_2));
    atomicOr(&left[quotient], ((right_1 >> ((sum_1 & 3u) * 8u)) & 255u) << product_2);
  }
}
