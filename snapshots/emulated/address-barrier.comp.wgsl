struct Results {
  results: array<u32>,
}

struct Push {
  scratch: vec2u,
}

@group(0) @binding(0) var<storage, read_write> results: Results;
@group(0) @binding(447) var<storage, read_write> address_buffer0: array<atomic<u32>>;
@group(0) @binding(999) var<uniform> push_constants: Push;

@compute @workgroup_size(16)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  let index = gl_LocalInvocationIndex;
  atomicStore(&address_buffer0[(push_constants.scratch.x + index * 4u + 4u) / 4u], 3u * index);
  let difference = i32(index) - 5i;
  let quotient = push_constants.scratch.x / 4u;
  var i = atomicLoad(&address_buffer0[quotient]);
  loop {
    let value = u32(max(i32(i), difference));
    var temp: u32;
    loop {
      let value_1 = atomicCompareExchangeWeak(&address_buffer0[quotient], i, value);
      let old_value = value_1.old_value;
      if value_1.exchanged || old_value != i {
        temp = old_value;
        break;
      }
    }
    if temp == i {
      break;
    }
    i = temp;
  }
  storageBarrier();
  results.results[index] = atomicLoad(&address_buffer0[(push_constants.scratch.x + (15u - index) * 4u + 4u) / 4u]);
}
