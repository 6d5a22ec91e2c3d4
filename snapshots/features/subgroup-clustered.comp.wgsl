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
var<private> gl_LocalInvocationIndex: u32;

fn noise(k: u32) -> u32 {
  let x = (seeds.seeds[k & 63u] + 4u * k + 1u) * 0x9e3779b1u;
  return x ^ (x >> 15u);
}

fn put(v: u32) {
  let used_1 = used;
  used = used_1 + 1u;
  results.results[gl_LocalInvocationIndex][used_1] = v;
}

fn put_1(v: i32) {
  put(u32(v));
}

fn put_2(v: bool) {
  put(u32(v));
}

fn put_3(v: f32) {
  put_1(i32(v));
}

@compute @workgroup_size(32)
fn main(
  @builtin(local_invocation_index) gl_LocalInvocationIndex_1: u32,
  @builtin(subgroup_invocation_id) subgroup_invocation_id: u32,
  @builtin(subgroup_size) subgroup_size: u32,
) {
  gl_LocalInvocationIndex = gl_LocalInvocationIndex_1;
  used = 0u;
  let u = noise(gl_LocalInvocationIndex);
  let vector = subgroupBallot(true);
  var temp = 0u;
  var i = 0u;
  var temp_1: u32;
  loop {
    if i >= subgroup_size {
      temp_1 = temp;
      break;
    }
    temp = select(temp, temp + subgroupShuffle(u, i), ((vector[i >> 5u] >> (i & 31u)) & 1u) != 0u && (i ^ subgroup_invocation_id) < 1u);
    i++;
  }
  put(temp_1);
  let vector_1 = subgroupBallot(true);
  var temp_2 = 0u;
  var i_1 = 0u;
  var temp_3: u32;
  loop {
    if i_1 >= subgroup_size {
      temp_3 = temp_2;
      break;
    }
    temp_2 = select(temp_2, temp_2 + subgroupShuffle(u, i_1), ((vector_1[i_1 >> 5u] >> (i_1 & 31u)) & 1u) != 0u && (i_1 ^ subgroup_invocation_id) < 2u);
    i_1++;
  }
  put(temp_3);
  let vector_2 = subgroupBallot(true);
  var temp_4 = 1u;
  var i_2 = 0u;
  var temp_5: u32;
  loop {
    if i_2 >= subgroup_size {
      temp_5 = temp_4;
      break;
    }
    temp_4 = select(temp_4, temp_4 * subgroupShuffle(u, i_2), ((vector_2[i_2 >> 5u] >> (i_2 & 31u)) & 1u) != 0u && (i_2 ^ subgroup_invocation_id) < 4u);
    i_2++;
  }
  put(temp_5);
  let value = i32(u);
  let vector_3 = subgroupBallot(true);
  var temp_6 = 2147483647i;
  var i_3 = 0u;
  var temp_7: i32;
  loop {
    if i_3 >= subgroup_size {
      temp_7 = temp_6;
      break;
    }
    temp_6 = select(temp_6, min(temp_6, subgroupShuffle(value, i_3)), ((vector_3[i_3 >> 5u] >> (i_3 & 31u)) & 1u) != 0u && (i_3 ^ subgroup_invocation_id) < 4u);
    i_3++;
  }
  put_1(temp_7);
  let vector_4 = subgroupBallot(true);
  var temp_8 = 0u;
  var i_4 = 0u;
  var temp_9: u32;
  loop {
    if i_4 >= subgroup_size {
      temp_9 = temp_8;
      break;
    }
    temp_8 = select(temp_8, max(temp_8, subgroupShuffle(u, i_4)), ((vector_4[i_4 >> 5u] >> (i_4 & 31u)) & 1u) != 0u && (i_4 ^ subgroup_invocation_id) < 2u);
    i_4++;
  }
  put(temp_9);
  let vector_5 = subgroupBallot(true);
  var temp_10 = 0xffffffffu;
  var i_5 = 0u;
  var temp_11: u32;
  loop {
    if i_5 >= subgroup_size {
      temp_11 = temp_10;
      break;
    }
    temp_10 = select(temp_10, temp_10 & subgroupShuffle(u, i_5), ((vector_5[i_5 >> 5u] >> (i_5 & 31u)) & 1u) != 0u && (i_5 ^ subgroup_invocation_id) < 2u);
    i_5++;
  }
  put(temp_11);
  let condition = u % 4u == 0u;
  let vector_6 = subgroupBallot(true);
  var temp_12 = false;
  var i_6 = 0u;
  var temp_13: bool;
  loop {
    if i_6 >= subgroup_size {
      temp_13 = temp_12;
      break;
    }
    let value_1 = subgroupShuffle(u32(condition), i_6);
    temp_12 = select(temp_12, (temp_12 || bool(value_1)), ((vector_6[i_6 >> 5u] >> (i_6 & 31u)) & 1u) != 0u && (i_6 ^ subgroup_invocation_id) < 4u);
    i_6++;
  }
  put_2(temp_13);
  let vector_7 = subgroupBallot(true);
  var temp_14 = 0u;
  var i_7 = 0u;
  var temp_15: u32;
  loop {
    if i_7 >= subgroup_size {
      temp_15 = temp_14;
      break;
    }
    temp_14 = select(temp_14, temp_14 ^ subgroupShuffle(u, i_7), ((vector_7[i_7 >> 5u] >> (i_7 & 31u)) & 1u) != 0u && (i_7 ^ subgroup_invocation_id) < 4u);
    i_7++;
  }
  put(temp_15);
  let value_1 = f32(u % 16u);
  let vector_8 = subgroupBallot(true);
  var temp_16 = 0f;
  var i_8 = 0u;
  var temp_17: f32;
  loop {
    if i_8 >= subgroup_size {
      temp_17 = temp_16;
      break;
    }
    temp_16 = select(temp_16, temp_16 + subgroupShuffle(value_1, i_8), ((vector_8[i_8 >> 5u] >> (i_8 & 31u)) & 1u) != 0u && (i_8 ^ subgroup_invocation_id) < 4u);
    i_8++;
  }
  put_3(temp_17);
}
