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

@compute @workgroup_size(8)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  used = 0u;
  var v = vec2u(noise(gl_LocalInvocationIndex), gl_LocalInvocationIndex);
  if gl_LocalInvocationIndex > 100u {
    v = v / spv_runtime_vec2u(vec2u(0u, gl_LocalInvocationIndex))
        + v % spv_runtime_vec2u(vec2u(gl_LocalInvocationIndex, 0u))
        + (v << spv_runtime_vec2u(vec2u(40u, gl_LocalInvocationIndex)));
  }
  put(v.x, gl_LocalInvocationIndex);
  put(v.y, gl_LocalInvocationIndex);
}

fn spv_runtime_vec2u(x: vec2u) -> vec2u {
  return x;
}
