struct Seeds {
  seeds: array<u32, 64>,
}

struct Results {
  results: array<array<u32, 64>, 32>,
}

@group(0) @binding(0) var<storage> seeds: Seeds;
@group(0) @binding(1) var<storage, read_write> results: Results;
@group(0) @binding(2) var<storage, read_write> Narrow: array<atomic<u32>>;
var<private> used: u32;

fn noise(k: u32) -> u32 {
  let x = (seeds.seeds[k & 63u] + 4u * k + 1u) * 0x9e3779b1u;
  return x ^ (x >> 15u);
}

fn put(v: u32, gl_LocalInvocationIndex: u32) {
  let used_1 = used;
  used = used_1 + 1u;
  results.results[gl_LocalInvocationIndex][used_1] = v;
}

fn put_1(v: i32, gl_LocalInvocationIndex: u32) {
  put(u32(v), gl_LocalInvocationIndex);
}

fn put_2(v: vec4u, gl_LocalInvocationIndex: u32) {
  put(v.x + 3u * v.y + 5u * v.z + 7u * v.w, gl_LocalInvocationIndex);
}

@compute @workgroup_size(32)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  used = 0u;
  let n = noise(gl_LocalInvocationIndex);
  let sum = gl_LocalInvocationIndex + 1u;
  let value = atomicLoad(&Narrow[sum / 4u]);
  let product = (sum & 3u) * 8u;
  put((value >> product) & 255u, gl_LocalInvocationIndex);
  let value_1 = n & 255u;
  let quotient = sum / 4u;
  atomicAnd(&Narrow[quotient], ~(255u << product));
  atomicOr(&Narrow[quotient], value_1 << product);
  if gl_LocalInvocationIndex % 3u != 0u {
    let value_2 = atomicLoad(&Narrow[(gl_LocalInvocationIndex + 18u) / 2u]);
    let product_1 = (gl_LocalInvocationIndex & 1u) * 16u;
    let quotient_1 = (gl_LocalInvocationIndex + 18u) / 2u;
    atomicAnd(&Narrow[quotient_1], ~(65535u << product_1));
    atomicOr(
      &Narrow[quotient_1],
      (
        u32(
          ((((i32((value_2 >> product_1) & 65535u) << 16u) >> 16u) - ((i32((n >> 8u) & 65535u) << 16u) >> 16u)) << 16u)
            >> 16u
        ) & 65535u & 65535u
      ) << product_1
    );
  }
  let sum_1 = gl_LocalInvocationIndex / 4u * 4u + gl_LocalInvocationIndex % 4u;
  let quotient_1 = (sum_1 + 104u) / 4u;
  let product_1 = (sum_1 & 3u) * 8u;
  atomicAnd(&Narrow[quotient_1], ~(255u << product_1));
  atomicOr(&Narrow[quotient_1], ((n >> 4u) & 255u) << product_1);
  let sum_2 = gl_LocalInvocationIndex / 2u * 2u + gl_LocalInvocationIndex % 2u;
  let quotient_2 = (sum_2 + 68u) / 2u;
  let product_2 = (sum_2 & 1u) * 16u;
  atomicAnd(&Narrow[quotient_2], ~(65535u << product_2));
  atomicOr(&Narrow[quotient_2], (u32((i32((n >> 12u) & 65535u) << 16u) >> 16u) & 65535u & 65535u) << product_2);
  let quotient_3 = (gl_LocalInvocationIndex + 100u) / 2u;
  let product_3 = (gl_LocalInvocationIndex & 1u) * 16u;
  atomicAnd(&Narrow[quotient_3], ~(65535u << product_3));
  atomicOr(&Narrow[quotient_3], spv_half_bits_f32(f32(value_1)) << product_3);
  storageBarrier();
  let difference = 31u - gl_LocalInvocationIndex;
  let value_2 = atomicLoad(&Narrow[(difference + 18u) / 2u]);
  put_1((i32((value_2 >> ((difference & 1u) * 16u)) & 65535u) << 16u) >> 16u, gl_LocalInvocationIndex);
  let value_3 = atomicLoad(&Narrow[gl_LocalInvocationIndex % 8u + 26u]);
  put_2(
    vec4u(value_3 & 255u, (value_3 >> 8u) & 255u, (value_3 >> 16u) & 255u, (value_3 >> 24u) & 255u),
    gl_LocalInvocationIndex
  );
}

fn spv_half_bits_f32(x: f32) -> u32 {
  let bits = bitcast<u32>(x);
  let magnitude = bits & u32(0x7fffffffu);
  let is_odd = (magnitude >> u32(13u)) & u32(1u);
  let normal = min((magnitude - 0x38000000u + 0xfffu + is_odd) >> u32(13u), u32(0x7c00u));
  let subnormal = u32(round(bitcast<f32>(min(magnitude, u32(0x38800000u))) * 0x1p24f));
  let number = select(normal, subnormal, magnitude < u32(0x38800000u));
  return select(number, u32(0x7e00u), magnitude > u32(0x7f800000u)) | ((bits ^ magnitude) >> u32(16u));
}
