struct O {
  o: array<u32, 4>,
}

@group(0) @binding(0) var<storage, read_write> o: O;
var<private> waiting_for: u32;
var<workgroup> rounds: u32;
var<workgroup> votes: atomic<u32>;

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  let id = gl_LocalInvocationIndex;
  o.o[id] = id;
  if id < 4u {
    waiting_for = 1u;
  }
  var m = -64i;
  if waiting_for == 0u {
    atomicStore(&votes, 1u);
  }
  let value = workgroupUniformLoad(&rounds);
  if atomicExchange(&votes, 0u) != 0u {
    rounds = value + 1u;
  }
  if workgroupUniformLoad(&rounds) != value {
    for (; u32(m) > 0u; m >>= 1u) {
      workgroupBarrier();
      if waiting_for == 0u {
        o.o[id]++;
      }
    }
  }
}
