struct O {
  o: array<u32, 8>,
}

struct U {
  n: u32,
}

@group(0) @binding(0) var<storage, read_write> o: O;
@group(0) @binding(1) var<uniform> u: U;
var<workgroup> s: array<u32, 4>;
var<private> waiting_for: u32;
var<workgroup> rounds: u32;
var<workgroup> votes: atomic<u32>;

fn put(a: ptr<function, array<u32, 2>>, i: u32) {
  o.o[i] = (*a)[i & 1u];
}

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  let id = gl_LocalInvocationIndex;
  var v: array<u32, 2>;
  v[0] = (u.n & 1u) + 1u;
  v[1] = 77u;
  s[id] = id;
  o.o[id] = 0u;
  if id == 1u {
    put(&v, id);
  }
  workgroupBarrier();
  if s[0] != 0u {
    waiting_for = 1u;
  }
  var k: u32;
  if waiting_for == 0u {
    k = 0u;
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
    if waiting_for == 0u {
      if k >= v[0] {
        waiting_for = 2u;
      }
    }
    workgroupBarrier();
    if waiting_for == 0u {
      o.o[4u + id] = k;
      k++;
    }
  }
  if waiting_for == 2u {
    waiting_for = 0u;
  }
  if waiting_for == 1u {
    waiting_for = 0u;
  }
}
