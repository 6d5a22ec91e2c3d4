struct Seeds {
  seeds: array<u32, 64>,
}

struct Results {
  results: array<array<u32, 64>, 32>,
}

@group(0) @binding(0) var<storage> seeds: Seeds;
@group(0) @binding(1) var<storage, read_write> results: Results;
@group(0) @binding(2) var<storage, read_write> Vectors: array<atomic<u32>>;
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

@compute @workgroup_size(8)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  used = 0u;
  let product = (gl_LocalInvocationIndex + 1u) * 4u;
  atomicStore(&Vectors[product], noise(gl_LocalInvocationIndex));
  atomicStore(&Vectors[product + 1u], gl_LocalInvocationIndex);
  atomicStore(&Vectors[product + 2u], 5u);
  atomicStore(&Vectors[product + 3u], 6u);
  storageBarrier();
  let value = atomicLoad(&Vectors[4u * gl_LocalInvocationIndex + 4u]);
  put(value, gl_LocalInvocationIndex);
  let value_1 = atomicAdd(&Vectors[(7u - gl_LocalInvocationIndex) * 4u + 6u], u32(-i32(gl_LocalInvocationIndex)));
  put_1(i32(value_1), gl_LocalInvocationIndex);
  storageBarrier();
  let value_2 = atomicLoad(&Vectors[product]);
  let value_3 = atomicLoad(&Vectors[product + 1u]);
  let value_4 = atomicLoad(&Vectors[product + 2u]);
  let value_5 = atomicLoad(&Vectors[product + 3u]);
  put_2(vec4u(value_2, value_3, value_4, value_5), gl_LocalInvocationIndex);
  let product_1 = arrayLength(&Vectors) * 4u;
  put_1(i32(product_1 / 4u), gl_LocalInvocationIndex);
  put_1(i32(product_1 / 16u), gl_LocalInvocationIndex);
  put_1(i32((product_1 - 16u) / 16u), gl_LocalInvocationIndex);
}
