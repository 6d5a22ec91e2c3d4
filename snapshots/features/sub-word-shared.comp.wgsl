struct Seeds {
  seeds: array<u32, 64>,
}

struct Results {
  results: array<array<u32, 64>, 32>,
}

@group(0) @binding(0) var<storage> seeds: Seeds;
@group(0) @binding(1) var<storage, read_write> results: Results;
var<private> used: u32;
var<workgroup> bytes: array<u32, 32>;
var<workgroup> longs: array<vec2u, 32>;
var<workgroup> shorts: array<array<i32, 4>, 8>;

fn noise(k: u32) -> u32 {
  let x = (seeds.seeds[k & 63u] + 4u * k + 1u) * 0x9e3779b1u;
  return x ^ (x >> 15u);
}

fn put(v: u32, gl_LocalInvocationIndex: u32) {
  let used_1 = used;
  used = used_1 + 1u;
  results.results[gl_LocalInvocationIndex][used_1] = v;
}

fn put_1(v: vec4u, gl_LocalInvocationIndex: u32) {
  put(v.x + 3u * v.y + 5u * v.z + 7u * v.w, gl_LocalInvocationIndex);
}

@compute @workgroup_size(32)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  used = 0u;
  bytes[gl_LocalInvocationIndex] = noise(gl_LocalInvocationIndex) & 255u;
  shorts[gl_LocalInvocationIndex / 4u][gl_LocalInvocationIndex % 4u] = (
    i32(noise(gl_LocalInvocationIndex + 1u) & 65535u) << 16u
  ) >> 16u;
  longs[gl_LocalInvocationIndex] = spv_mul64(vec2u(noise(gl_LocalInvocationIndex), 0u), vec2u(3u, 1u));
  workgroupBarrier();
  put(bytes[31u - gl_LocalInvocationIndex], gl_LocalInvocationIndex);
  let value = gl_LocalInvocationIndex % 8u;
  put_1(vec4u(vec4i(shorts[value][0], shorts[value][1], shorts[value][2], shorts[value][3])), gl_LocalInvocationIndex);
  put(spv_ushr64(longs[gl_LocalInvocationIndex ^ 5u], 20u).x, gl_LocalInvocationIndex);
}

fn spv_mul_high_vec2u(a: vec2u, b: vec2u) -> vec2u {
  let mask = vec2u(0xffffu);
  let shift = vec2u(16u);
  let first = (a >> shift) * (b & mask) + (((a & mask) * (b & mask)) >> shift);
  let second = (a & mask) * (b >> shift) + (first & mask);
  return (a >> shift) * (b >> shift) + (first >> shift) + (second >> shift);
}

fn spv_mul64(a: vec2u, b: vec2u) -> vec2u {
  return vec2u(a.x * b.x, spv_mul_high_vec2u(a, b).x + a.x * b.y + a.y * b.x);
}

fn spv_ushr64(a: vec2u, count: u32) -> vec2u {
  let moved = a >> vec2u(count);
  return select(vec2u(moved.y, 0u), moved | vec2u((a.y << 1u) << ~count, 0u), count < 32u);
}
