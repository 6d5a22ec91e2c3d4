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
var<workgroup> rounds: u32;
var<workgroup> votes: atomic<u32>;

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
    waiting_for = 1u;
  }
  if waiting_for == 1u {
    waiting_for = 0u;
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
  var v: u32;
  if waiting_for == 0u {
    used = 0u;
    v = noise(gl_LocalInvocationIndex);
    let group = gl_WorkGroupID.x;
    if group == 0u {
      waiting_for = 9u;
    } else {
      waiting_for = 10u;
    }
  }
  if waiting_for == 9u {
    waiting_for = 0u;
  }
  var temp: u32;
  if waiting_for == 0u {
    temp = v;
  }
  let result = pass_(temp, gl_LocalInvocationIndex);
  if waiting_for == 0u {
    v = result;
    waiting_for = 2u;
  }
  if waiting_for == 10u {
    waiting_for = 0u;
  }
  if waiting_for == 0u {
    waiting_for = 2u;
  }
  if waiting_for == 2u {
    waiting_for = 0u;
  }
  var i: u32;
  if waiting_for == 0u {
    i = 0u;
  }
  loop {
    if waiting_for == 0u {
      atomicStore(&votes, 1u);
    }
    let value = workgroupUniformLoad(&rounds);
    let value_1 = atomicExchange(&votes, 0u);
    if value_1 != 0u {
      rounds = value + 1u;
    }
    let value_2 = workgroupUniformLoad(&rounds);
    if value_2 == value {
      break;
    }
    var temp_1: u32;
    if waiting_for == 0u {
      if i <= gl_NumWorkGroups.x {
        temp_1 = v + i;
      } else {
        waiting_for = 4u;
      }
    }
    let result_1 = pass_(temp_1, gl_LocalInvocationIndex);
    if waiting_for == 0u {
      v = result_1;
      i++;
      waiting_for = 5u;
    }
    if waiting_for == 5u {
      waiting_for = 0u;
    }
  }
  if waiting_for == 4u {
    waiting_for = 0u;
  }
  if waiting_for == 0u {
    if gl_GlobalInvocationID.x / 32u == 0u {
      waiting_for = 11u;
    } else {
      waiting_for = 12u;
    }
  }
  if waiting_for == 11u {
    waiting_for = 0u;
  }
  var temp_1: u32;
  if waiting_for == 0u {
    temp_1 = 3u * v;
  }
  let result_1 = pass_(temp_1, gl_LocalInvocationIndex);
  if waiting_for == 0u {
    v = result_1;
    waiting_for = 6u;
  }
  if waiting_for == 12u {
    waiting_for = 0u;
  }
  if waiting_for == 0u {
    waiting_for = 6u;
  }
  if waiting_for == 6u {
    waiting_for = 0u;
  }
  var temp_2: u32;
  if waiting_for == 0u {
    if gl_LocalInvocationIndex >= 32u {
      waiting_for = 8u;
    } else {
      temp_2 = v;
    }
  }
  let result_2 = pass_(temp_2, gl_LocalInvocationIndex);
  if waiting_for == 0u {
    put(result_2, gl_LocalInvocationIndex);
    waiting_for = 8u;
  }
  if waiting_for == 8u {
    waiting_for = 0u;
  }
}
