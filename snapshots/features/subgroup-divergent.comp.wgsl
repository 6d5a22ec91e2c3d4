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
    var i = 0u;
    var temp_2: u32;
    loop {
      if i >= gl_SubgroupSize {
        temp_2 = temp;
        break;
      }
      let value = subgroupShuffle(u, i);
      let condition = ((vector[i >> 5u] >> (i & 31u)) & 1u) != 0u && i <= gl_SubgroupInvocationID;
      temp = select(temp, select(value, min(temp, value), temp_1), condition);
      temp_1 = temp_1 || condition;
      i++;
    }
    put(temp_2, gl_LocalInvocationIndex);
    let vector_1 = subgroupBallot(true);
    var temp_3 = u;
    var temp_4 = false;
    var i_1 = 0u;
    var temp_5: u32;
    loop {
      if i_1 >= gl_SubgroupSize {
        temp_5 = select(0u, temp_3, temp_4);
        break;
      }
      let value = subgroupShuffle(u, i_1);
      let condition = ((vector_1[i_1 >> 5u] >> (i_1 & 31u)) & 1u) != 0u && i_1 < gl_SubgroupInvocationID;
      temp_3 = select(temp_3, select(value, temp_3 ^ value, temp_4), condition);
      temp_4 = temp_4 || condition;
      i_1++;
    }
    put(temp_5, gl_LocalInvocationIndex);
  }
}
