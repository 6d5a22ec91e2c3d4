struct Seeds {
  seeds: array<u32, 64>,
}

struct Results {
  results: array<array<u32, 64>, 32>,
}

@group(0) @binding(0) var<storage> seeds: Seeds;
@group(0) @binding(1) var<storage, read_write> results: Results;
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

@compute @workgroup_size(8)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  used = 0u;
  let a = noise(gl_LocalInvocationIndex);
  let b = noise(gl_LocalInvocationIndex + 8u);
  let value = dot4U8Packed(a, b);
  put(value, gl_LocalInvocationIndex);
  let value_1 = dot4I8Packed(a, b);
  put_1(value_1, gl_LocalInvocationIndex);
  let product = (
    (vec4i(vec4u(a & 255u, (a >> 8u) & 255u, (a >> 16u) & 255u, (a >> 24u) & 255u)) << vec4u(24u)) >> vec4u(24u)
  ) * vec4i(vec4u(b & 255u, (b >> 8u) & 255u, (b >> 16u) & 255u, (b >> 24u) & 255u));
  put_1(product.x + product.y + product.z + product.w, gl_LocalInvocationIndex);
  let product_1 = vec3i(i32(a & 255u), -3i, i32(gl_LocalInvocationIndex)) * vec3i(7i, i32(b & 255u), -2i);
  put_1(product_1.x + product_1.y + product_1.z, gl_LocalInvocationIndex);
  let sum = value + 0xffff0000u;
  put(select(sum, 0xffffffffu, sum < value), gl_LocalInvocationIndex);
  let sum_1 = value_1 + 2147479552i;
  put_1(select(sum_1, 2147483647i, sum_1 < value_1), gl_LocalInvocationIndex);
  let difference = value_1 - 2147479552i;
  put_1(select(difference, i32(-2147483648), difference >= value_1), gl_LocalInvocationIndex);
}
