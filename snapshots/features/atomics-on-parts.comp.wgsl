struct Seeds {
  seeds: array<u32, 64>,
}

struct Tally {
  @size(8) count: u32,
  range: array<atomic<i32>, 2>,
  @size(8) weight: f32,
}

struct Tallies {
  lanes: array<atomic<u32>, 4>,
  tallies: array<Tally, 4>,
  copies: array<Tally, 4>,
}

struct Tally_1 {
  count: atomic<u32>,
  range: array<atomic<i32>, 2>,
  weight: f32,
}

struct Tally_2 {
  count: u32,
  range: vec2i,
  weight: f32,
}

const used = 0u;

@group(0) @binding(0) var<storage> seeds: Seeds;
@group(0) @binding(2) var<storage, read_write> tallies: Tallies;
var<workgroup> staged: Tally_1;

fn noise(k: u32) -> u32 {
  let x = (seeds.seeds[k & 63u] + 4u * k + 1u) * 0x9e3779b1u;
  return x ^ (x >> 15u);
}

@compute @workgroup_size(16)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  if gl_LocalInvocationIndex == 0u {
    let count = tallies.tallies[3].count;
    let value = atomicLoad(&tallies.tallies[3].range[0]);
    let value_1 = atomicLoad(&tallies.tallies[3].range[1]);
    let weight = tallies.tallies[3].weight;
    atomicStore(&staged.count, count);
    atomicStore(&staged.range[0], value);
    atomicStore(&staged.range[1], value_1);
    staged.weight = weight;
  }
  workgroupBarrier();
  atomicAdd(&tallies.lanes[gl_LocalInvocationIndex % 4u], noise(gl_LocalInvocationIndex));
  atomicMin(&tallies.tallies[gl_LocalInvocationIndex % 3u].range[0], i32(noise(gl_LocalInvocationIndex)));
  atomicMax(&staged.range[1], i32(noise(gl_LocalInvocationIndex)));
  atomicXor(&staged.count, noise(gl_LocalInvocationIndex));
  storageBarrier();
  workgroupBarrier();
  if gl_LocalInvocationIndex < 4u {
    var temp: Tally_2;
    if gl_LocalInvocationIndex < 3u {
      let count = tallies.tallies[gl_LocalInvocationIndex].count;
      let value = atomicLoad(&tallies.tallies[gl_LocalInvocationIndex].range[0]);
      let value_1 = atomicLoad(&tallies.tallies[gl_LocalInvocationIndex].range[1]);
      temp.count = count;
      temp.range = vec2i(value, value_1);
      temp.weight = tallies.tallies[gl_LocalInvocationIndex].weight;
    } else {
      let value = atomicLoad(&staged.count);
      let value_1 = atomicLoad(&staged.range[0]);
      let value_2 = atomicLoad(&staged.range[1]);
      temp = Tally_2(value, vec2i(value_1, value_2), staged.weight);
    }
    tallies.copies[gl_LocalInvocationIndex].count = temp.count;
    let range = temp.range;
    atomicStore(&tallies.copies[gl_LocalInvocationIndex].range[0], range.x);
    atomicStore(&tallies.copies[gl_LocalInvocationIndex].range[1], range.y);
    tallies.copies[gl_LocalInvocationIndex].weight = temp.weight;
  }
}
