struct Data {
  d: array<u32>,
}

const next_float = 128u;

@group(0) @binding(0) var<storage, read_write> data: Data;
var<private> next_int: u32;
var<workgroup> s: array<u32, 8>;
var<private> waiting_for: u32;
var<workgroup> rounds: u32;
var<workgroup> votes: atomic<u32>;

fn put(v: u32) {
  let next_int_1 = next_int;
  next_int = next_int_1 + 1u;
  data.d[next_int_1] = v;
}

@compute @workgroup_size(8)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  next_int = 64u;
  let t = gl_LocalInvocationIndex;
  s[t] = t + 1u;
  workgroupBarrier();
  var step_ = data.d[4];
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
      if step_ > 0u {
        if t < step_ {
          s[t] += s[t + step_];
        }
      } else {
        waiting_for = 1u;
      }
    }
    workgroupBarrier();
    if waiting_for == 0u {
      step_ >>= 1u;
    }
  }
  if waiting_for == 1u {
    waiting_for = 0u;
  }
  if t == 0u {
    put(s[0]);
  }
}
