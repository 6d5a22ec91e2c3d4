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
  for (var i = 0u; i < subgroup_size; i++) {
    let value = subgroupShuffle(u, i);
    let condition = ((vector[i >> 5u] >> (i & 31u)) & 1u) != 0u && (i ^ subgroup_invocation_id) < 1u;
    temp = select(temp, select(value, temp + value, temp_1), condition);
    temp_1 = temp_1 || condition;
  }
  put(temp, gl_LocalInvocationIndex);
  let vector_1 = subgroupBallot(true);
  var temp_2 = u;
  var temp_3 = false;
  for (var i = 0u; i < subgroup_size; i++) {
    let value = subgroupShuffle(u, i);
    let condition = ((vector_1[i >> 5u] >> (i & 31u)) & 1u) != 0u && (i ^ subgroup_invocation_id) < 2u;
    temp_2 = select(temp_2, select(value, temp_2 + value, temp_3), condition);
    temp_3 = temp_3 || condition;
  }
  put(temp_2, gl_LocalInvocationIndex);
  let vector_2 = subgroupBallot(true);
  var temp_4 = u;
  var temp_5 = false;
  for (var i = 0u; i < subgroup_size; i++) {
    let value = subgroupShuffle(u, i);
    let condition = ((vector_2[i >> 5u] >> (i & 31u)) & 1u) != 0u && (i ^ subgroup_invocation_id) < 4u;
    temp_4 = select(temp_4, select(value, temp_4 * value, temp_5), condition);
    temp_5 = temp_5 || condition;
  }
  put(temp_4, gl_LocalInvocationIndex);
  let value = i32(u);
  let vector_3 = subgroupBallot(true);
  var temp_6 = value;
  var temp_7 = false;
  for (var i = 0u; i < subgroup_size; i++) {
    let value_1 = subgroupShuffle(value, i);
    let condition = ((vector_3[i >> 5u] >> (i & 31u)) & 1u) != 0u && (i ^ subgroup_invocation_id) < 4u;
    temp_6 = select(temp_6, select(value_1, min(temp_6, value_1), temp_7), condition);
    temp_7 = temp_7 || condition;
  }
  put_1(temp_6, gl_LocalInvocationIndex);
  let vector_4 = subgroupBallot(true);
  var temp_8 = u;
  var temp_9 = false;
  for (var i = 0u; i < subgroup_size; i++) {
    let value_1 = subgroupShuffle(u, i);
    let condition = ((vector_4[i >> 5u] >> (i & 31u)) & 1u) != 0u && (i ^ subgroup_invocation_id) < 2u;
    temp_8 = select(temp_8, select(value_1, max(temp_8, value_1), temp_9), condition);
    temp_9 = temp_9 || condition;
  }
  put(temp_8, gl_LocalInvocationIndex);
  let vector_5 = subgroupBallot(true);
  var temp_10 = u;
  var temp_11 = false;
  for (var i = 0u; i < subgroup_size; i++) {
    let value_1 = subgroupShuffle(u, i);
    let condition = ((vector_5[i >> 5u] >> (i & 31u)) & 1u) != 0u && (i ^ subgroup_invocation_id) < 2u;
    temp_10 = select(temp_10, select(value_1, temp_10 & value_1, temp_11), condition);
    temp_11 = temp_11 || condition;
  }
  put(temp_10, gl_LocalInvocationIndex);
  let condition = u % 4u == 0u;
  let vector_6 = subgroupBallot(true);
  var temp_12 = condition;
  var temp_13 = false;
  var i = 0u;
  var temp_14: bool;
  loop {
    if i >= subgroup_size {
      temp_14 = temp_12;
      break;
    }
    let condition_1 = bool(subgroupShuffle(u32(condition), i));
    let condition_2 = ((vector_6[i >> 5u] >> (i & 31u)) & 1u) != 0u && (i ^ subgroup_invocation_id) < 4u;
    temp_12 = select(temp_12, select(condition_1, (temp_12 || condition_1), temp_13), condition_2);
    temp_13 = temp_13 || condition_2;
    i++;
  }
  put_2(temp_14, gl_LocalInvocationIndex);
  let vector_7 = subgroupBallot(true);
  var temp_15 = u;
  var temp_16 = false;
  for (var i_1 = 0u; i_1 < subgroup_size; i_1++) {
    let value_1 = subgroupShuffle(u, i_1);
    let condition_1 = ((vector_7[i_1 >> 5u] >> (i_1 & 31u)) & 1u) != 0u && (i_1 ^ subgroup_invocation_id) < 4u;
    temp_15 = select(temp_15, select(value_1, temp_15 ^ value_1, temp_16), condition_1);
    temp_16 = temp_16 || condition_1;
  }
  put(temp_15, gl_LocalInvocationIndex);
  let value_1 = f32(u % 16u);
  let vector_8 = subgroupBallot(true);
  var temp_17 = value_1;
  var temp_18 = false;
  for (var i_1 = 0u; i_1 < subgroup_size; i_1++) {
    let value_2 = subgroupShuffle(value_1, i_1);
    let condition_1 = ((vector_8[i_1 >> 5u] >> (i_1 & 31u)) & 1u) != 0u && (i_1 ^ subgroup_invocation_id) < 4u;
    temp_17 = select(temp_17, select(value_2, temp_17 + value_2, temp_18), condition_1);
    temp_18 = temp_18 || condition_1;
  }
  put_3(temp_17, gl_LocalInvocationIndex);
}
