struct Seeds {
  seeds: array<u32, 64>,
}

struct Results {
  results: array<array<u32, 64>, 32>,
}

@group(0) @binding(0) var<storage> seeds: Seeds;
@group(0) @binding(1) var<storage, read_write> results: Results;
var<private> used: u32;
var<workgroup> ring: array<u32, 32>;

fn noise(k: u32) -> u32 {
  let x = (seeds.seeds[k & 63u] + 4u * k + 1u) * 0x9e3779b1u;
  return x ^ (x >> 15u);
}

fn search(v: u32) -> u32 {
  for (var i = 0u; i < 8u; i++) {
    if ((v >> i) & 3u) == 0u {
      return i;
    }
  }
  return 9u;
}

fn pass_(v: u32, gl_LocalInvocationIndex: u32) -> u32 {
  var v_1 = v;
  ring[gl_LocalInvocationIndex] = v_1;
  workgroupBarrier();
  v_1 = ring[(gl_LocalInvocationIndex + 13u) % 32u];
  workgroupBarrier();
  return v_1;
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
  for (var round_ = 0u; round_ < 3u; round_++) {
    for (var i = 0u; i < 6u; i++) {
      let value = v % 4u;
      switch value {
        case 0u {
          v += 5u;
          continue;
        }
        case 1u, 2u {
          if value == 1u {
            v /= 2u;
          }
          v ^= i;
        }
        default {}
      }
      if v % 5u == 0u {
        break;
      }
    }
    v = pass_(v + search(v), gl_LocalInvocationIndex);
  }
  put(v, gl_LocalInvocationIndex);
}
