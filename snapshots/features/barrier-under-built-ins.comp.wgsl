struct Seeds {
  seeds: array<u32, 64>,
}

struct Results {
  results: array<array<u32, 64>, 32>,
}

@group(0) @binding(0) var<storage> seeds: Seeds;
@group(0) @binding(1) var<storage, read_write> results: Results;
var<private> used: u32;
var<workgroup> ring: array<u32, 32>;
var<private> waiting_for: u32;

fn noise(k: u32) -> u32 {
  let x = (seeds.seeds[k & 63u] + 4u * k + 1u) * 0x9e3779b1u;
  return x ^ (x >> 15u);
}

fn pass_(v: u32, gl_LocalInvocationIndex: u32) -> u32 {
  var v_1: u32;
  if waiting_for == 0u {
    v_1 = v;
    ring[gl_LocalInvocationIndex] = v_1;
  }
  workgroupBarrier();
  if waiting_for == 0u {
    v_1 = ring[(gl_LocalInvocationIndex + 13u) % 32u];
  }
  workgroupBarrier();
  var temp: u32;
  if waiting_for == 0u {
    temp = v_1;
  }
  return temp;
}

fn put(v: u32, gl_LocalInvocationIndex: u32) {
  let used_1 = used;
  used = used_1 + 1u;
  results.results[gl_LocalInvocationIndex][used_1] = v;
}

@compute @workgroup_size(32)
fn main(
  @builtin(local_invocation_index) gl_LocalInvocationIndex: u32,
  @builtin(workgroup_id) gl_WorkGroupID: vec3u,
  @builtin(num_workgroups) gl_NumWorkGroups: vec3u,
  @builtin(global_invocation_id) gl_GlobalInvocationID: vec3u,
) {
  used = 0u;
  var v = noise(gl_LocalInvocationIndex);
  let group = gl_WorkGroupID.x;
  if group == 0u {
    v = pass_(v, gl_LocalInvocationIndex);
  }
  for (var i = 0u; i <= gl_NumWorkGroups.x; i++) {
    v = pass_(v + i, gl_LocalInvocationIndex);
  }
  if gl_GlobalInvocationID.x / 32u != 0u {
    waiting_for = 2u;
  }
  var temp: u32;
  if waiting_for == 0u {
    temp = 3u * v;
  }
  let result = pass_(temp, gl_LocalInvocationIndex);
  if waiting_for == 0u {
    v = result;
  }
  if waiting_for == 2u {
    waiting_for = 0u;
  }
  var temp_1: u32;
  if gl_LocalInvocationIndex >= 32u {
    waiting_for = 1u;
  } else {
    temp_1 = v;
  }
  let result_1 = pass_(temp_1, gl_LocalInvocationIndex);
  if waiting_for == 0u {
    put(result_1, gl_LocalInvocationIndex);
  }
}
