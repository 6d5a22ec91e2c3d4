struct Seeds {
  seeds: array<u32, 64>,
}

struct Results {
  results: array<array<u32, 64>, 32>,
}

struct Cells {
  total: atomic<u32>,
  claimed: atomic<i32>,
  winners: atomic<u32>,
  own: array<atomic<u32>, 32>,
}

@group(0) @binding(0) var<storage> seeds: Seeds;
@group(0) @binding(1) var<storage, read_write> results: Results;
@group(0) @binding(2) var<storage, read_write> cells: Cells;
var<private> used: u32;
var<workgroup> peak: atomic<i32>;

fn put(v: u32, gl_LocalInvocationIndex: u32) {
  let used_1 = used;
  used = used_1 + 1u;
  results.results[gl_LocalInvocationIndex][used_1] = v;
}

fn noise(k: u32) -> u32 {
  let x = (seeds.seeds[k & 63u] + 4u * k + 1u) * 0x9e3779b1u;
  return x ^ (x >> 15u);
}

fn put_1(v: i32, gl_LocalInvocationIndex: u32) {
  put(u32(v), gl_LocalInvocationIndex);
}

@compute @workgroup_size(32)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  used = 0u;
  if gl_LocalInvocationIndex == 0u {
    atomicStore(&cells.claimed, -1i);
    atomicStore(&cells.winners, 0u);
    atomicStore(&peak, -1000i);
  }
  atomicStore(&cells.own[gl_LocalInvocationIndex], gl_LocalInvocationIndex);
  storageBarrier();
  workgroupBarrier();
  var temp: u32;
  loop {
    let value = atomicCompareExchangeWeak(&cells.own[gl_LocalInvocationIndex], gl_LocalInvocationIndex, 77u);
    let old_value = value.old_value;
    if value.exchanged || old_value != gl_LocalInvocationIndex {
      temp = old_value;
      break;
    }
  }
  put(temp, gl_LocalInvocationIndex);
  var temp_1: u32;
  loop {
    let value = atomicCompareExchangeWeak(&cells.own[gl_LocalInvocationIndex], gl_LocalInvocationIndex, 88u);
    let old_value = value.old_value;
    if value.exchanged || old_value != gl_LocalInvocationIndex {
      temp_1 = old_value;
      break;
    }
  }
  put(temp_1, gl_LocalInvocationIndex);
  var temp_2: i32;
  loop {
    let value = atomicCompareExchangeWeak(&cells.claimed, -1i, -9i);
    let old_value = value.old_value;
    if value.exchanged || old_value != -1i {
      temp_2 = old_value;
      break;
    }
  }
  if temp_2 == -1i {
    atomicAdd(&cells.winners, 1u);
  }
  var seen = atomicAdd(&cells.total, 0u);
  loop {
    var expected = seen;
    let expected_1 = expected;
    let sum = expected + (noise(gl_LocalInvocationIndex) & 255u);
    var temp_3: u32;
    loop {
      let value = atomicCompareExchangeWeak(&cells.total, expected_1, sum);
      let old_value = value.old_value;
      if value.exchanged || old_value != expected_1 {
        temp_3 = old_value;
        break;
      }
    }
    seen = temp_3;
    if seen == expected {
      break;
    }
  }
  let mine = i32(noise(gl_LocalInvocationIndex) & 63u) - 70i;
  var known = -1000i;
  while known < mine {
    let known_1 = known;
    var temp_3: i32;
    loop {
      let value = atomicCompareExchangeWeak(&peak, known_1, mine);
      let old_value = value.old_value;
      if value.exchanged || old_value != known_1 {
        temp_3 = old_value;
        break;
      }
    }
    known = select(temp_3, mine, temp_3 == known);
  }
  workgroupBarrier();
  let value = atomicLoad(&peak);
  put_1(value, gl_LocalInvocationIndex);
}
