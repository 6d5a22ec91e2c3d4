struct Seeds {
  seeds: array<u32, 64>,
}

struct Results {
  results: array<array<u32, 64>, 32>,
}

struct Control {
  mode: u32,
  limit: u32,
  written: array<u32, 32>,
}

@group(0) @binding(0) var<storage> seeds: Seeds;
@group(0) @binding(1) var<storage, read_write> results: Results;
@group(0) @binding(2) var<storage, read_write> control: Control;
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
  }
  return temp;
}

fn repeat(v: u32, times: u32, gl_LocalInvocationIndex: u32) -> u32 {
  var temp: u32;
  var v_1: u32;
  var times_1: u32;
  if waiting_for == 0u {
    v_1 = v;
    times_1 = times;
    if times_1 == 0u {
      temp = v_1 + 1u;
      waiting_for = 1u;
    }
  }
  loop {
    if waiting_for == 0u {
      atomicStore(&votes, 1u);
    }
    let value = workgroupUniformLoad(&rounds);
    if atomicExchange(&votes, 0u) != 0u {
      rounds = value + 1u;
    }
    if workgroupUniformLoad(&rounds) == value {
      break;
    }
    var temp_1: u32;
    if waiting_for == 0u {
      temp_1 = v_1 + gl_LocalInvocationIndex;
    }
    let result = pass_(temp_1, gl_LocalInvocationIndex);
    if waiting_for == 0u {
      v_1 = result;
      let difference = times_1 - 1u;
      times_1 = difference;
      if difference <= 0u {
        waiting_for = 2u;
      }
    }
  }
  if waiting_for == 2u {
    waiting_for = 0u;
  }
  if waiting_for == 0u {
    temp = v_1;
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
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  used = 0u;
  var v = noise(gl_LocalInvocationIndex);
  for (var i = 0u; i < 4u; i++) {
    let value = (control.mode + i) % 4u;
    switch value {
      case 0u, 1u {
        waiting_for = 4u;
      }
      case 2u {
        waiting_for = 5u;
      }
      default {}
    }
    var temp: u32;
    var temp_1: u32;
    if waiting_for == 0u {
      temp = control.limit % 4u;
      temp_1 = v;
    }
    let result = repeat(temp_1, temp, gl_LocalInvocationIndex);
    if waiting_for == 0u {
      v = result;
      waiting_for = 6u;
    }
    if waiting_for == 4u {
      waiting_for = 0u;
    }
    if waiting_for == 0u {
      if value != 0u {
        waiting_for = 7u;
      }
    }
    var temp_2: u32;
    if waiting_for == 0u {
      temp_2 = v;
    }
    let result_1 = pass_(temp_2, gl_LocalInvocationIndex);
    if waiting_for == 0u {
      v = result_1;
    }
    if waiting_for == 7u {
      waiting_for = 0u;
    }
    var temp_3: u32;
    if waiting_for == 0u {
      temp_3 = v + 1u;
    }
    let result_2 = pass_(temp_3, gl_LocalInvocationIndex);
    if waiting_for == 0u {
      v = result_2;
    }
    if waiting_for == 6u {
      waiting_for = 0u;
    }
    if waiting_for == 0u {
      put(v, gl_LocalInvocationIndex);
    }
    if waiting_for == 5u {
      waiting_for = 0u;
    }
  }
  control.written[gl_LocalInvocationIndex] = v;
  if control.limit == control.limit * control.limit + 1u {
    waiting_for = 3u;
  }
  storageBarrier();
  workgroupBarrier();
  if waiting_for == 0u {
    put(control.written[31u - gl_LocalInvocationIndex], gl_LocalInvocationIndex);
  }
}
