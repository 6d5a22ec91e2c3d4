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

fn put_2(v: f32, gl_LocalInvocationIndex: u32) {
  put_1(i32(v), gl_LocalInvocationIndex);
}

fn put_3(v: bool, gl_LocalInvocationIndex: u32) {
  put(u32(v), gl_LocalInvocationIndex);
}

fn put_4(v: vec4u, gl_LocalInvocationIndex: u32) {
  put(v.x + 3u * v.y + 5u * v.z + 7u * v.w, gl_LocalInvocationIndex);
}

@compute @workgroup_size(32)
fn main(
  @builtin(local_invocation_index) gl_LocalInvocationIndex: u32,
  @builtin(subgroup_invocation_id) subgroup_invocation_id: u32,
  @builtin(subgroup_size) subgroup_size: u32,
) {
  used = 0u;
  let u = noise(gl_LocalInvocationIndex);
  let i = i32(u);
  let f = f32(u % 3u) + 1f;
  put(subgroupAdd(u), gl_LocalInvocationIndex);
  put(subgroupInclusiveAdd(u), gl_LocalInvocationIndex);
  put(subgroupExclusiveAdd(u), gl_LocalInvocationIndex);
  put_1(subgroupMul(i | 1i), gl_LocalInvocationIndex);
  put_1(subgroupInclusiveMul(i | 1i), gl_LocalInvocationIndex);
  put_1(subgroupExclusiveMul(i | 1i), gl_LocalInvocationIndex);
  put_2(subgroupAdd(f), gl_LocalInvocationIndex);
  put_2(subgroupInclusiveAdd(f), gl_LocalInvocationIndex);
  put_2(subgroupExclusiveAdd(f), gl_LocalInvocationIndex);
  put(subgroupMin(u), gl_LocalInvocationIndex);
  let vector = subgroupBallot(true);
  var temp = u;
  var temp_1 = false;
  for (var i_1 = 0u; i_1 < subgroup_size; i_1++) {
    let value = subgroupShuffle(u, i_1);
    let condition = ((vector[i_1 >> 5u] >> (i_1 & 31u)) & 1u) != 0u && i_1 <= subgroup_invocation_id;
    temp = select(temp, select(value, min(temp, value), temp_1), condition);
    temp_1 = temp_1 || condition;
  }
  put(temp, gl_LocalInvocationIndex);
  let vector_1 = subgroupBallot(true);
  var temp_2 = u;
  var temp_3 = false;
  var i_1 = 0u;
  var temp_4: u32;
  loop {
    if i_1 >= subgroup_size {
      temp_4 = select(0xffffffffu, temp_2, temp_3);
      break;
    }
    let value = subgroupShuffle(u, i_1);
    let condition = ((vector_1[i_1 >> 5u] >> (i_1 & 31u)) & 1u) != 0u && i_1 < subgroup_invocation_id;
    temp_2 = select(temp_2, select(value, min(temp_2, value), temp_3), condition);
    temp_3 = temp_3 || condition;
    i_1++;
  }
  put(temp_4, gl_LocalInvocationIndex);
  put(subgroupMax(u), gl_LocalInvocationIndex);
  let vector_2 = subgroupBallot(true);
  var temp_5 = u;
  var temp_6 = false;
  for (var i_2 = 0u; i_2 < subgroup_size; i_2++) {
    let value = subgroupShuffle(u, i_2);
    let condition = ((vector_2[i_2 >> 5u] >> (i_2 & 31u)) & 1u) != 0u && i_2 <= subgroup_invocation_id;
    temp_5 = select(temp_5, select(value, max(temp_5, value), temp_6), condition);
    temp_6 = temp_6 || condition;
  }
  put(temp_5, gl_LocalInvocationIndex);
  let vector_3 = subgroupBallot(true);
  var temp_7 = u;
  var temp_8 = false;
  var i_2 = 0u;
  var temp_9: u32;
  loop {
    if i_2 >= subgroup_size {
      temp_9 = select(0u, temp_7, temp_8);
      break;
    }
    let value = subgroupShuffle(u, i_2);
    let condition = ((vector_3[i_2 >> 5u] >> (i_2 & 31u)) & 1u) != 0u && i_2 < subgroup_invocation_id;
    temp_7 = select(temp_7, select(value, max(temp_7, value), temp_8), condition);
    temp_8 = temp_8 || condition;
    i_2++;
  }
  put(temp_9, gl_LocalInvocationIndex);
  put_1(subgroupMin(i), gl_LocalInvocationIndex);
  let vector_4 = subgroupBallot(true);
  var temp_10 = i;
  var temp_11 = false;
  for (var i_3 = 0u; i_3 < subgroup_size; i_3++) {
    let value = subgroupShuffle(i, i_3);
    let condition = ((vector_4[i_3 >> 5u] >> (i_3 & 31u)) & 1u) != 0u && i_3 <= subgroup_invocation_id;
    temp_10 = select(temp_10, select(value, min(temp_10, value), temp_11), condition);
    temp_11 = temp_11 || condition;
  }
  put_1(temp_10, gl_LocalInvocationIndex);
  let vector_5 = subgroupBallot(true);
  var temp_12 = i;
  var temp_13 = false;
  var i_3 = 0u;
  var temp_14: i32;
  loop {
    if i_3 >= subgroup_size {
      temp_14 = select(2147483647i, temp_12, temp_13);
      break;
    }
    let value = subgroupShuffle(i, i_3);
    let condition = ((vector_5[i_3 >> 5u] >> (i_3 & 31u)) & 1u) != 0u && i_3 < subgroup_invocation_id;
    temp_12 = select(temp_12, select(value, min(temp_12, value), temp_13), condition);
    temp_13 = temp_13 || condition;
    i_3++;
  }
  put_1(temp_14, gl_LocalInvocationIndex);
  put_1(subgroupMax(i), gl_LocalInvocationIndex);
  let vector_6 = subgroupBallot(true);
  var temp_15 = i;
  var temp_16 = false;
  for (var i_4 = 0u; i_4 < subgroup_size; i_4++) {
    let value = subgroupShuffle(i, i_4);
    let condition = ((vector_6[i_4 >> 5u] >> (i_4 & 31u)) & 1u) != 0u && i_4 <= subgroup_invocation_id;
    temp_15 = select(temp_15, select(value, max(temp_15, value), temp_16), condition);
    temp_16 = temp_16 || condition;
  }
  put_1(temp_15, gl_LocalInvocationIndex);
  let vector_7 = subgroupBallot(true);
  var temp_17 = i;
  var temp_18 = false;
  var i_4 = 0u;
  var temp_19: i32;
  loop {
    if i_4 >= subgroup_size {
      temp_19 = select(i32(-2147483648), temp_17, temp_18);
      break;
    }
    let value = subgroupShuffle(i, i_4);
    let condition = ((vector_7[i_4 >> 5u] >> (i_4 & 31u)) & 1u) != 0u && i_4 < subgroup_invocation_id;
    temp_17 = select(temp_17, select(value, max(temp_17, value), temp_18), condition);
    temp_18 = temp_18 || condition;
    i_4++;
  }
  put_1(temp_19, gl_LocalInvocationIndex);
  let value = u | (u >> 3u);
  put(subgroupAnd(value), gl_LocalInvocationIndex);
  let vector_8 = subgroupBallot(true);
  var temp_20 = value;
  var temp_21 = false;
  for (var i_5 = 0u; i_5 < subgroup_size; i_5++) {
    let value_1 = subgroupShuffle(value, i_5);
    let condition = ((vector_8[i_5 >> 5u] >> (i_5 & 31u)) & 1u) != 0u && i_5 <= subgroup_invocation_id;
    temp_20 = select(temp_20, select(value_1, temp_20 & value_1, temp_21), condition);
    temp_21 = temp_21 || condition;
  }
  put(temp_20, gl_LocalInvocationIndex);
  let vector_9 = subgroupBallot(true);
  var temp_22 = value;
  var temp_23 = false;
  var i_5 = 0u;
  var temp_24: u32;
  loop {
    if i_5 >= subgroup_size {
      temp_24 = select(0xffffffffu, temp_22, temp_23);
      break;
    }
    let value_1 = subgroupShuffle(value, i_5);
    let condition = ((vector_9[i_5 >> 5u] >> (i_5 & 31u)) & 1u) != 0u && i_5 < subgroup_invocation_id;
    temp_22 = select(temp_22, select(value_1, temp_22 & value_1, temp_23), condition);
    temp_23 = temp_23 || condition;
    i_5++;
  }
  put(temp_24, gl_LocalInvocationIndex);
  let value_1 = i & (i >> 3u);
  put_1(subgroupOr(value_1), gl_LocalInvocationIndex);
  let vector_10 = subgroupBallot(true);
  var temp_25 = value_1;
  var temp_26 = false;
  for (var i_6 = 0u; i_6 < subgroup_size; i_6++) {
    let value_2 = subgroupShuffle(value_1, i_6);
    let condition = ((vector_10[i_6 >> 5u] >> (i_6 & 31u)) & 1u) != 0u && i_6 <= subgroup_invocation_id;
    temp_25 = select(temp_25, select(value_2, temp_25 | value_2, temp_26), condition);
    temp_26 = temp_26 || condition;
  }
  put_1(temp_25, gl_LocalInvocationIndex);
  let vector_11 = subgroupBallot(true);
  var temp_27 = value_1;
  var temp_28 = false;
  var i_6 = 0u;
  var temp_29: i32;
  loop {
    if i_6 >= subgroup_size {
      temp_29 = select(0i, temp_27, temp_28);
      break;
    }
    let value_2 = subgroupShuffle(value_1, i_6);
    let condition = ((vector_11[i_6 >> 5u] >> (i_6 & 31u)) & 1u) != 0u && i_6 < subgroup_invocation_id;
    temp_27 = select(temp_27, select(value_2, temp_27 | value_2, temp_28), condition);
    temp_28 = temp_28 || condition;
    i_6++;
  }
  put_1(temp_29, gl_LocalInvocationIndex);
  put(subgroupXor(u), gl_LocalInvocationIndex);
  let vector_12 = subgroupBallot(true);
  var temp_30 = u;
  var temp_31 = false;
  for (var i_7 = 0u; i_7 < subgroup_size; i_7++) {
    let value_2 = subgroupShuffle(u, i_7);
    let condition = ((vector_12[i_7 >> 5u] >> (i_7 & 31u)) & 1u) != 0u && i_7 <= subgroup_invocation_id;
    temp_30 = select(temp_30, select(value_2, temp_30 ^ value_2, temp_31), condition);
    temp_31 = temp_31 || condition;
  }
  put(temp_30, gl_LocalInvocationIndex);
  let vector_13 = subgroupBallot(true);
  var temp_32 = u;
  var temp_33 = false;
  var i_7 = 0u;
  var temp_34: u32;
  loop {
    if i_7 >= subgroup_size {
      temp_34 = select(0u, temp_32, temp_33);
      break;
    }
    let value_2 = subgroupShuffle(u, i_7);
    let condition = ((vector_13[i_7 >> 5u] >> (i_7 & 31u)) & 1u) != 0u && i_7 < subgroup_invocation_id;
    temp_32 = select(temp_32, select(value_2, temp_32 ^ value_2, temp_33), condition);
    temp_33 = temp_33 || condition;
    i_7++;
  }
  put(temp_34, gl_LocalInvocationIndex);
  let condition = u % 8u != 0u;
  put_3(bool(subgroupAnd(u32(condition))), gl_LocalInvocationIndex);
  let vector_14 = subgroupBallot(true);
  var temp_35 = condition;
  var temp_36 = false;
  var i_8 = 0u;
  var temp_37: bool;
  loop {
    if i_8 >= subgroup_size {
      temp_37 = temp_35;
      break;
    }
    let condition_1 = bool(subgroupShuffle(u32(condition), i_8));
    let condition_2 = ((vector_14[i_8 >> 5u] >> (i_8 & 31u)) & 1u) != 0u && i_8 <= subgroup_invocation_id;
    temp_35 = select(temp_35, select(condition_1, (temp_35 && condition_1), temp_36), condition_2);
    temp_36 = temp_36 || condition_2;
    i_8++;
  }
  put_3(temp_37, gl_LocalInvocationIndex);
  let vector_15 = subgroupBallot(true);
  var temp_38 = condition;
  var temp_39 = false;
  var i_9 = 0u;
  var temp_40: bool;
  loop {
    if i_9 >= subgroup_size {
      temp_40 = select(true, temp_38, temp_39);
      break;
    }
    let condition_1 = bool(subgroupShuffle(u32(condition), i_9));
    let condition_2 = ((vector_15[i_9 >> 5u] >> (i_9 & 31u)) & 1u) != 0u && i_9 < subgroup_invocation_id;
    temp_38 = select(temp_38, select(condition_1, (temp_38 && condition_1), temp_39), condition_2);
    temp_39 = temp_39 || condition_2;
    i_9++;
  }
  put_3(temp_40, gl_LocalInvocationIndex);
  let condition_1 = u % 8u == 0u;
  put_3(bool(subgroupOr(u32(condition_1))), gl_LocalInvocationIndex);
  let vector_16 = subgroupBallot(true);
  var temp_41 = condition_1;
  var temp_42 = false;
  var i_10 = 0u;
  var temp_43: bool;
  loop {
    if i_10 >= subgroup_size {
      temp_43 = temp_41;
      break;
    }
    let condition_2 = bool(subgroupShuffle(u32(condition_1), i_10));
    let condition_3 = ((vector_16[i_10 >> 5u] >> (i_10 & 31u)) & 1u) != 0u && i_10 <= subgroup_invocation_id;
    temp_41 = select(temp_41, select(condition_2, (temp_41 || condition_2), temp_42), condition_3);
    temp_42 = temp_42 || condition_3;
    i_10++;
  }
  put_3(temp_43, gl_LocalInvocationIndex);
  let vector_17 = subgroupBallot(true);
  var temp_44 = condition_1;
  var temp_45 = false;
  var i_11 = 0u;
  var temp_46: bool;
  loop {
    if i_11 >= subgroup_size {
      temp_46 = select(false, temp_44, temp_45);
      break;
    }
    let condition_2 = bool(subgroupShuffle(u32(condition_1), i_11));
    let condition_3 = ((vector_17[i_11 >> 5u] >> (i_11 & 31u)) & 1u) != 0u && i_11 < subgroup_invocation_id;
    temp_44 = select(temp_44, select(condition_2, (temp_44 || condition_2), temp_45), condition_3);
    temp_45 = temp_45 || condition_3;
    i_11++;
  }
  put_3(temp_46, gl_LocalInvocationIndex);
  let condition_2 = u % 2u == 0u;
  put_3(bool(subgroupXor(u32(condition_2))), gl_LocalInvocationIndex);
  let vector_18 = subgroupBallot(true);
  var temp_47 = condition_2;
  var temp_48 = false;
  var i_12 = 0u;
  var temp_49: bool;
  loop {
    if i_12 >= subgroup_size {
      temp_49 = temp_47;
      break;
    }
    let condition_3 = bool(subgroupShuffle(u32(condition_2), i_12));
    let condition_4 = ((vector_18[i_12 >> 5u] >> (i_12 & 31u)) & 1u) != 0u && i_12 <= subgroup_invocation_id;
    temp_47 = select(temp_47, select(condition_3, temp_47 != condition_3, temp_48), condition_4);
    temp_48 = temp_48 || condition_4;
    i_12++;
  }
  put_3(temp_49, gl_LocalInvocationIndex);
  let vector_19 = subgroupBallot(true);
  var temp_50 = condition_2;
  var temp_51 = false;
  var i_13 = 0u;
  var temp_52: bool;
  loop {
    if i_13 >= subgroup_size {
      temp_52 = select(false, temp_50, temp_51);
      break;
    }
    let condition_3 = bool(subgroupShuffle(u32(condition_2), i_13));
    let condition_4 = ((vector_19[i_13 >> 5u] >> (i_13 & 31u)) & 1u) != 0u && i_13 < subgroup_invocation_id;
    temp_50 = select(temp_50, select(condition_3, temp_50 != condition_3, temp_51), condition_4);
    temp_51 = temp_51 || condition_4;
    i_13++;
  }
  put_3(temp_52, gl_LocalInvocationIndex);
  let vector_20 = vec4u(u, gl_LocalInvocationIndex, 1u, u >> 9u);
  put_4(subgroupAdd(vector_20), gl_LocalInvocationIndex);
  put_4(subgroupInclusiveAdd(vector_20), gl_LocalInvocationIndex);
  put_4(subgroupExclusiveAdd(vector_20), gl_LocalInvocationIndex);
  put_2(subgroupMul(select(1f, 2f, condition_1)), gl_LocalInvocationIndex);
  put_2(subgroupMin(f), gl_LocalInvocationIndex);
  let vector_21 = subgroupBallot(true);
  var temp_53 = f;
  var temp_54 = false;
  for (var i_14 = 0u; i_14 < subgroup_size; i_14++) {
    let value_2 = subgroupShuffle(f, i_14);
    let condition_3 = ((vector_21[i_14 >> 5u] >> (i_14 & 31u)) & 1u) != 0u && i_14 <= subgroup_invocation_id;
    temp_53 = select(temp_53, select(value_2, spv_nmax_f32(temp_53, value_2), temp_54), condition_3);
    temp_54 = temp_54 || condition_3;
  }
  put_2(temp_53, gl_LocalInvocationIndex);
  let vector_22 = subgroupBallot(true);
  var temp_55 = f;
  var temp_56 = false;
  var i_14 = 0u;
  var temp_57: f32;
  loop {
    if i_14 >= subgroup_size {
      temp_57 = select(bitcast<f32>(spv_runtime_u32(0x7f800000u)), temp_55, temp_56);
      break;
    }
    let value_2 = subgroupShuffle(f, i_14);
    let condition_3 = ((vector_22[i_14 >> 5u] >> (i_14 & 31u)) & 1u) != 0u && i_14 < subgroup_invocation_id;
    temp_55 = select(temp_55, select(value_2, spv_nmin_f32(temp_55, value_2), temp_56), condition_3);
    temp_56 = temp_56 || condition_3;
    i_14++;
  }
  put_2(min(temp_57, 9f), gl_LocalInvocationIndex);
}

fn spv_is_nan_f32(x: f32) -> bool {
  return (bitcast<u32>(f32(x)) & u32(0x7fffffffu)) > u32(0x7f800000u);
}

fn spv_nmax_f32(a: f32, b: f32) -> f32 {
  return select(select(max(a, b), a, spv_is_nan_f32(b)), b, spv_is_nan_f32(a));
}

fn spv_runtime_u32(x: u32) -> u32 {
  return x;
}

fn spv_nmin_f32(a: f32, b: f32) -> f32 {
  return select(select(min(a, b), a, spv_is_nan_f32(b)), b, spv_is_nan_f32(a));
}
