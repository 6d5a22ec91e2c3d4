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
var<workgroup> rounds: u32;
var<workgroup> again: bool;
var<workgroup> pending: atomic<u32>;
var<private> waiting_for: u32;
var<workgroup> rounds_1: u32;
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
  }
  return temp;
}

fn put(v: u32, gl_LocalInvocationIndex: u32) {
  let used_1 = used;
  used = used_1 + 1u;
  results.results[gl_LocalInvocationIndex][used_1] = v;
}

@compute @workgroup_size(32)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  used = 0u;
  var v = noise(gl_LocalInvocationIndex);
  if gl_LocalInvocationIndex == 0u {
    rounds = 1u + noise(0u) % 3u;
    atomicStore(&pending, 0u);
    again = true;
  }
  workgroupBarrier();
  var i = 0u;
  loop {
    if waiting_for == 0u {
      atomicStore(&votes, 1u);
    }
    let value = workgroupUniformLoad(&rounds_1);
    if atomicExchange(&votes, 0u) != 0u {
      rounds_1 = value + 1u;
    }
    if workgroupUniformLoad(&rounds_1) == value {
      break;
    }
    var temp: u32;
    if waiting_for == 0u {
      if i < rounds {
        temp = v + i;
      } else {
        waiting_for = 1u;
      }
    }
    let result = pass_(temp, gl_LocalInvocationIndex);
    if waiting_for == 0u {
      v = result;
      i++;
    }
  }
  if waiting_for == 1u {
    waiting_for = 0u;
  }
  if !again {
    waiting_for = 2u;
  }
  var temp: u32;
  if waiting_for == 0u {
    temp = v ^ gl_LocalInvocationIndex;
  }
  let result = pass_(temp, gl_LocalInvocationIndex);
  if waiting_for == 0u {
    v = result;
  }
  if waiting_for == 2u {
    waiting_for = 0u;
  }
  var i_1 = 0u;
  loop {
    if waiting_for == 0u {
      atomicStore(&votes, 1u);
    }
    let value = workgroupUniformLoad(&rounds_1);
    if atomicExchange(&votes, 0u) != 0u {
      rounds_1 = value + 1u;
    }
    if workgroupUniformLoad(&rounds_1) == value {
      break;
    }
    if waiting_for == 0u {
      if gl_LocalInvocationIndex == 20u + i_1 && i_1 < 3u {
        atomicAdd(&pending, 1u);
      }
    }
    workgroupBarrier();
    var done: bool;
    if waiting_for == 0u {
      done = atomicLoad(&pending) == i_1;
    }
    workgroupBarrier();
    var temp_1: u32;
    if waiting_for == 0u {
      if done {
        waiting_for = 3u;
      } else {
        temp_1 = v;
      }
    }
    let result_1 = pass_(temp_1, gl_LocalInvocationIndex);
    if waiting_for == 0u {
      v = result_1;
      i_1++;
    }
  }
  if waiting_for == 3u {
    waiting_for = 0u;
  }
  put(v, gl_LocalInvocationIndex);
}
