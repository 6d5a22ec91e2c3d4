struct Data {
  data: array<u32>,
}

struct Settings {
  count: i32,
}

@group(0) @binding(0) var<storage, read_write> data: Data;
@group(0) @binding(999) var<uniform> push_constants: Settings;
var<workgroup> passed: array<u32, 8>;
var<private> waiting_for: u32;
var<workgroup> rounds: u32;
var<workgroup> votes: atomic<u32>;

@compute @workgroup_size(8)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  let own = gl_LocalInvocationIndex;
  if push_constants.count < 0i || data.data[8] == 77u {
    waiting_for = 1u;
  }
  var turn = 0u;
  if waiting_for == 0u {
    atomicStore(&votes, 1u);
  }
  let value = workgroupUniformLoad(&rounds);
  if atomicExchange(&votes, 0u) != 0u {
    rounds = value + 1u;
  }
  if workgroupUniformLoad(&rounds) != value {
    for (; turn < u32(push_constants.count); turn++) {
      if waiting_for == 0u {
        passed[own] = data.data[own] + turn;
      }
      workgroupBarrier();
      if waiting_for == 0u {
        data.data[own] = passed[7u - own] + 1u;
      }
      workgroupBarrier();
    }
  }
}
