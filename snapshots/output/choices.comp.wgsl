struct Data {
  d: array<u32>,
}

@group(0) @binding(0) var<storage, read_write> data: Data;
var<private> count: u32;

fn next(step_: u32) -> u32 {
  count = count * 3u + step_;
  return count;
}

fn bump(step_: u32) -> bool {
  return (next(step_) & 4u) == 0u;
}

fn either(first: bool) -> u32 {
  if first {
    return next(1u);
  } else {
    return next(2u);
  }
}

fn search(wanted: u32) -> u32 {
  while true {
    if next(1u) % 4u != wanted % 4u || count % 2u == 1u {
      return count;
    }
  }
  return 0u;
}

@compute @workgroup_size(16)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  let me = gl_LocalInvocationIndex;
  var total = 0u;
  count = me;
  let low = select(count * 2u, me + 1u, me < 8u);
  if bump(1u) || bump(2u) || !bump(3u) {
    total += low;
  }
  let both = bump(4u) && (bump(5u) || count > 9u);
  if me == 0u {
    total = next(total);
  } else if me == 1u {
    total = data.d[16];
  } else {
    total = next(total + 1u);
  }
  let result = either(both);
  let result_1 = search(me);
  data.d[me] = total + result + result_1;
}
