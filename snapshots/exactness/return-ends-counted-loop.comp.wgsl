struct O {
  o: array<u32, 8>,
}

@id(0) override MOST: u32 = 0xffffffffu;

@group(0) @binding(0) var<storage, read_write> o: O;
var<workgroup> done: u32;
var<private> waiting_for: u32;
var<workgroup> rounds: u32;
var<workgroup> votes: atomic<u32>;

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  let id = gl_LocalInvocationIndex;
  var k = 0u;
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
    if k >= MOST {
      break;
    }
    if waiting_for == 0u {
      if id == 0u {
        done = u32(k == 2u);
      }
    }
    workgroupBarrier();
    if waiting_for == 0u {
      if done != 0u {
        waiting_for = 1u;
      } else {
        o.o[id] = k;
      }
    }
    workgroupBarrier();
    k++;
  }
}
