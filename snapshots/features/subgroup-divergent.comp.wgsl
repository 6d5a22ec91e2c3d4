enable subgroups;
diagnostic(off, subgroup_uniformity);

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

fn put(v: u32, gl_LocalInvocationIndex: u32) {
  let used_1 = used;
  used = used_1 + 1u;
  results.results[gl_LocalInvocationIndex][used_1] = v;
}

fn put_1(v: bool, gl_LocalInvocationIndex: u32) {
  put(u32(v), gl_LocalInvocationIndex);
}

fn put_2(v: vec4u, gl_LocalInvocationIndex: u32) {
  put(v.x + 3u * v.y + 5u * v.z + 7u * v.w, gl_LocalInvocationIndex);
}

@compute @workgroup_size(32)
fn main(
  @builtin(local_invocation_index) gl_LocalInvocationIndex: u32,
  @builtin(subgroup_id) gl_SubgroupID: u32,
  @builtin(subgroup_size) gl_SubgroupSize: u32,
  @builtin(subgroup_invocation_id) gl_SubgroupInvocationID: u32,
) {
  used = 0u;
  let u = noise(gl_LocalInvocationIndex);
  let first = gl_SubgroupID * gl_SubgroupSize;
  ring[first + gl_SubgroupInvocationID] = u;
  storageBarrier();
  workgroupBarrier();
  put(ring[first + (gl_SubgroupInvocationID ^ 1u)], gl_LocalInvocationIndex);
  if u % 3u != 0u {
    put_1(subgroupExclusiveAdd(1u) == 0u, gl_LocalInvocationIndex);
    put(subgroupBroadcastFirst(u), gl_LocalInvocationIndex);
    put_2(subgroupBallot(true), gl_LocalInvocationIndex);
    put(subgroupExclusiveAdd(u), gl_LocalInvocationIndex);
    let vector = subgroupBallot(true);
    var temp = u;
    var temp_1 = false;
    for (var i = 0u; i < gl_SubgroupSize; i++) {
      let value = subgroupShuffle(u, i);
      let condition = ((vector[i >> 5u] >> (i & 31u)) & 1u) != 0u && i <= gl_SubgroupInvocationID;
      temp = select(temp, select(value, min(temp, value), temp_1), condition);
      temp_1 = temp_1 || condition;
    }
    put(temp, gl_LocalInvocationIndex);
    let vector_1 = subgroupBallot(true);
    var temp_2 = u;
    var temp_3 = false;
    var i = 0u;
    var temp_4: u32;
    loop {
      if i >= gl_SubgroupSize {
        temp_4 = select(0u, temp_2, temp_3);
        break;
      }
      let value = subgroupShuffle(u, i);
      let condition = ((vector_1[i >> 5u] >> (i & 31u)) & 1u) != 0u && i < gl_SubgroupInvocationID;
      temp_2 = select(temp_2, select(value, temp_2 ^ value, temp_3), condition);
      temp_3 = temp_3 || condition;
      i++;
    }
    put(temp_4, gl_LocalInvocationIndex);
  }
}
