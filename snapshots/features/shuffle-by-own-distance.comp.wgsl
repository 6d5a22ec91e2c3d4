enable subgroups;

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

@compute @workgroup_size(4)
fn main(
  @builtin(local_invocation_index) gl_LocalInvocationIndex: u32,
  @builtin(subgroup_invocation_id) subgroup_invocation_id: u32,
) {
  used = 0u;
  put(
    subgroupShuffle(
      noise(gl_LocalInvocationIndex), subgroup_invocation_id ^ ((gl_LocalInvocationIndex * 3u + 1u) & 3u)
    ),
    gl_LocalInvocationIndex
  );
}
