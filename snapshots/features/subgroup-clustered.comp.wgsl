enable subgroups;

struct Seeds {
  seeds: array<u32, 64>,
}

struct Results {
  results: array<array<u32, 64>, 32>,
}

@group(0) @binding(0) var<storage> seeds: Seeds;
@group(0) @binding(1) var<storage, read_write> results: Results;
var<private> used: u32;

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

fn put_2(v: bool, gl_LocalInvocationIndex: u32) {
  put(u32(v), gl_LocalInvocationIndex);
}

fn put_3(v: f32, gl_LocalInvocationIndex: u32) {
  put_1(i32(v), gl_LocalInvocationIndex);
}

@compute @workgroup_size(32)
fn main(
  @builtin(local_invocation_index) gl_LocalInvocationIndex: u32,
  @builtin(subgroup_invocation_id) subgroup_invocation_id: u32,
  @builtin(subgroup_size) subgroup_size: u32,
) {
  used = 0u;
  let u = noise(gl_LocalInvocationIndex);
  let vector = subgroupBallot(true);
  var temp = u;
  var temp_1 = false;
  var i = 0u;
  var temp_2: u32;
  loop {
    if i >= subgroup_size {
      temp_2 = temp;
      break;
    }
    let value = subgroupShuffle(u, i);
    let condition = ((vector[i >> 5u] >> (i & 31u)) & 1u) != 0u && (i ^ subgroup_invocation_id) < 1u;
    temp = select(temp, select(value, temp + value, temp_1), condition);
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
    if i_1 >= subgroup_size {
      temp_5 = temp_3;
      break;
    }
    let value = subgroupShuffle(u, i_1);
    let condition = ((vector_1[i_1 >> 5u] >> (i_1 & 31u)) & 1u) != 0u && (i_1 ^ subgroup_invocation_id) < 2u;
    temp_3 = select(temp_3, select(value, temp_3 + value, temp_4), condition);
    temp_4 = temp_4 || condition;
    i_1++;
  }
  put(temp_5, gl_LocalInvocationIndex);
  let vector_2 = subgroupBallot(true);
  var temp_6 = u;
  var temp_7 = false;
  var i_2 = 0u;
  var temp_8: u32;
  loop {
    if i_2 >= subgroup_size {
      temp_8 = temp_6;
      break;
    }
    let value = subgroupShuffle(u, i_2);
    let condition = ((vector_2[i_2 >> 5u] >> (i_2 & 31u)) & 1u) != 0u && (i_2 ^ subgroup_invocation_id) < 4u;
    temp_6 = select(temp_6, select(value, temp_6 * value, temp_7), condition);
    temp_7 = temp_7 || condition;
    i_2++;
  }
  put(temp_8, gl_LocalInvocationIndex);
  let value = i32(u);
  let vector_3 = subgroupBallot(true);
  var temp_9 = value;
  var temp_10 = false;
  var i_3 = 0u;
  var temp_11: i32;
  loop {
    if i_3 >= subgroup_size {
      temp_11 = temp_9;
      break;
    }
    let value_1 = subgroupShuffle(value, i_3);
    let condition = ((vector_3[i_3 >> 5u] >> (i_3 & 31u)) & 1u) != 0u && (i_3 ^ subgroup_invocation_id) < 4u;
    temp_9 = select(temp_9, select(value_1, min(temp_9, value_1), temp_10), condition);
    temp_10 = temp_10 || condition;
    i_3++;
  }
  put_1(temp_11, gl_LocalInvocationIndex);
  let vector_4 = subgroupBallot(true);
  var temp_12 = u;
  var temp_13 = false;
  var i_4 = 0u;
  var temp_14: u32;
  loop {
    if i_4 >= subgroup_size {
      temp_14 = temp_12;
      break;
    }
    let value_1 = subgroupShuffle(u, i_4);
    let condition = ((vector_4[i_4 >> 5u] >> (i_4 & 31u)) & 1u) != 0u && (i_4 ^ subgroup_invocation_id) < 2u;
    temp_12 = select(temp_12, select(value_1, max(temp_12, value_1), temp_13), condition);
    temp_13 = temp_13 || condition;
    i_4++;
  }
  put(temp_14, gl_LocalInvocationIndex);
  let vector_5 = subgroupBallot(true);
  var temp_15 = u;
  var temp_16 = false;
  var i_5 = 0u;
  var temp_17: u32;
  loop {
    if i_5 >= subgroup_size {
      temp_17 = temp_15;
      break;
    }
    let value_1 = subgroupShuffle(u, i_5);
    let condition = ((vector_5[i_5 >> 5u] >> (i_5 & 31u)) & 1u) != 0u && (i_5 ^ subgroup_invocation_id) < 2u;
    temp_15 = select(temp_15, select(value_1, temp_15 & value_1, temp_16), condition);
    temp_16 = temp_16 || condition;
    i_5++;
  }
  put(temp_17, gl_LocalInvocationIndex);
  let condition = u % 4u == 0u;
  let vector_6 = subgroupBallot(true);
  var temp_18 = condition;
  var temp_19 = false;
  var i_6 = 0u;
  var temp_20: bool;
  loop {
    if i_6 >= subgroup_size {
      temp_20 = temp_18;
      break;
    }
    let condition_1 = bool(subgroupShuffle(u32(condition), i_6));
    let condition_2 = ((vector_6[i_6 >> 5u] >> (i_6 & 31u)) & 1u) != 0u && (i_6 ^ subgroup_invocation_id) < 4u;
    temp_18 = select(temp_18, select(condition_1, (temp_18 || condition_1), temp_19), condition_2);
    temp_19 = temp_19 || condition_2;
    i_6++;
  }
  put_2(temp_20, gl_LocalInvocationIndex);
  let vector_7 = subgroupBallot(true);
  var temp_21 = u;
  var temp_22 = false;
  var i_7 = 0u;
  var temp_23: u32;
  loop {
    if i_7 >= subgroup_size {
      temp_23 = temp_21;
      break;
    }
    let value_1 = subgroupShuffle(u, i_7);
    let condition_1 = ((vector_7[i_7 >> 5u] >> (i_7 & 31u)) & 1u) != 0u && (i_7 ^ subgroup_invocation_id) < 4u;
    temp_21 = select(temp_21, select(value_1, temp_21 ^ value_1, temp_22), condition_1);
    temp_22 = temp_22 || condition_1;
    i_7++;
  }
  put(temp_23, gl_LocalInvocationIndex);
  let value_1 = f32(u % 16u);
  let vector_8 = subgroupBallot(true);
  var temp_24 = value_1;
  var temp_25 = false;
  var i_8 = 0u;
  var temp_26: f32;
  loop {
    if i_8 >= subgroup_size {
      temp_26 = temp_24;
      break;
    }
    let value_2 = subgroupShuffle(value_1, i_8);
    let condition_1 = ((vector_8[i_8 >> 5u] >> (i_8 & 31u)) & 1u) != 0u && (i_8 ^ subgroup_invocation_id) < 4u;
    temp_24 = select(temp_24, select(value_2, temp_24 + value_2, temp_25), condition_1);
    temp_25 = temp_25 || condition_1;
    i_8++;
  }
  put_3(temp_26, gl_LocalInvocationIndex);
}
