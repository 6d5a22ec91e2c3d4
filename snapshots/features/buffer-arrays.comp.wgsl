struct Seeds {
  seeds: array<u32, 64>,
}

struct Results {
  results: array<array<u32, 64>, 32>,
}

struct Store {
  count: atomic<u32>,
  words: array<u32>,
}

struct Table {
  rows: array<vec4i, 2>,
}

struct Store_1 {
  count: atomic<u32>,
  words: array<u32>,
}

struct Store_2 {
  count: atomic<u32>,
  words: array<u32>,
}

@group(0) @binding(0) var<storage> seeds: Seeds;
@group(0) @binding(1) var<storage, read_write> results: Results;
@group(0) @binding(2) var<storage, read_write> stores_0: Store;
@group(0) @binding(3) var<uniform> tables_0: Table;
@group(0) @binding(113) var<storage, read_write> stores_1: Store_1;
@group(0) @binding(114) var<storage, read_write> stores_2: Store_2;
@group(0) @binding(145) var<uniform> tables_1: Table;
var<private> used: u32;

fn stores_store(index: u32, index_1: u32, value: u32) {
  switch index {
    case 0u {
      stores_0.words[index_1] = value;
    }
    case 1u {
      stores_1.words[index_1] = value;
    }
    default {
      stores_2.words[index_1] = value;
    }
  }
}

fn noise(k: u32) -> u32 {
  let x = (seeds.seeds[k & 63u] + 4u * k + 1u) * 0x9e3779b1u;
  return x ^ (x >> 15u);
}

fn put(v: u32, gl_LocalInvocationIndex: u32) {
  let used_1 = used;
  used = used_1 + 1u;
  results.results[gl_LocalInvocationIndex][used_1] = v;
}

fn put_1(v: i32, gl_LocalInvocationIndex: u32) {
  put(u32(v), gl_LocalInvocationIndex);
}

@compute @workgroup_size(8)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  used = 0u;
  let chosen = noise(0u) % 3u;
  stores_store(chosen, gl_LocalInvocationIndex, noise(gl_LocalInvocationIndex));
  put(stores_1.words[gl_LocalInvocationIndex], gl_LocalInvocationIndex);
  for (var i = 0u; i < 3u; i++) {
    let sum = 8u + gl_LocalInvocationIndex;
    let value = gl_LocalInvocationIndex % 2u;
    let quotient = gl_LocalInvocationIndex / 2u;
    var temp: i32;
    switch i % 2u {
      case 0u {
        temp = tables_0.rows[value][quotient];
      }
      default {
        temp = tables_1.rows[value][quotient];
      }
    }
    var temp_1: u32;
    switch i {
      case 0u {
        temp_1 = stores_0.words[sum];
      }
      case 1u {
        temp_1 = stores_1.words[sum];
      }
      default {
        temp_1 = stores_2.words[sum];
      }
    }
    stores_store(i, sum, temp_1 + (10u * i + u32(temp)));
    let sum_1 = i + gl_LocalInvocationIndex;
    switch i {
      case 0u {
        atomicAdd(&stores_0.count, sum_1);
      }
      case 1u {
        atomicAdd(&stores_1.count, sum_1);
      }
      default {
        atomicAdd(&stores_2.count, sum_1);
      }
    }
  }
  var temp: u32;
  switch chosen {
    case 0u {
      temp = arrayLength(&stores_0.words);
    }
    case 1u {
      temp = arrayLength(&stores_1.words);
    }
    default {
      temp = arrayLength(&stores_2.words);
    }
  }
  put_1(i32(temp), gl_LocalInvocationIndex);
}
