struct Results {
  results: array<array<u32, 64>, 32>,
}

struct Watched {
  @size(8) flag: atomic<u32>,
  pair: array<atomic<u32>, 2>,
}

@group(0) @binding(1) var<storage, read_write> results: Results;
@group(0) @binding(2) var<storage, read_write> watched: Watched;
var<private> used: u32;

fn put(v: u32, gl_LocalInvocationIndex: u32) {
  let used_1 = used;
  used = used_1 + 1u;
  results.results[gl_LocalInvocationIndex][used_1] = v;
}

@compute @workgroup_size(1)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  used = 0u;
  let value = atomicLoad(&watched.pair[0]);
  let value_1 = atomicLoad(&watched.pair[1]);
  atomicStore(&watched.pair[0], value_1);
  atomicStore(&watched.pair[1], value);
  let value_2 = atomicLoad(&watched.flag);
  put(value_2, gl_LocalInvocationIndex);
}
