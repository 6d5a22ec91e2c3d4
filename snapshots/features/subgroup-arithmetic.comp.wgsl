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
  var i_1 = 0u;
  var temp_2: u32;
  loop {
    if i_1 >= subgroup_size {
      temp_2 = temp;
      break;
    }
    let value = subgroupShuffle(u, i_1);
    let condition = ((vector[i_1 >> 5u] >> (i_1 & 31u)) & 1u) != 0u && i_1 <= subgroup_invocation_id;
    temp = select(temp, select(value, min(temp, value), temp_1), condition);
    temp_1 = temp_1 || condition;
    i_1++;
  }
  put(temp_2, gl_LocalInvocationIndex);
  let vector_1 = subgroupBallot(true);
  var temp_3 = u;
  var temp_4 = false;
  var i_2 = 0u;
  var temp_5: u32;
  loop {
    if i_2 >= subgroup_size {
      temp_5 = select(0xffffffffu, temp_3, temp_4);
      break;
    }
    let value = subgroupShuffle(u, i_2);
    let condition = ((vector_1[i_2 >> 5u] >> (i_2 & 31u)) & 1u) != 0u && i_2 < subgroup_invocation_id;
    temp_3 = select(temp_3, select(value, min(temp_3, value), temp_4), condition);
    temp_4 = temp_4 || condition;
    i_2++;
  }
  put(temp_5, gl_LocalInvocationIndex);
  put(subgroupMax(u), gl_LocalInvocationIndex);
  let vector_2 = subgroupBallot(true);
  var temp_6 = u;
  var temp_7 = false;
  var i_3 = 0u;
  var temp_8: u32;
  loop {
    if i_3 >= subgroup_size {
      temp_8 = temp_6;
      break;
    }
    let value = subgroupShuffle(u, i_3);
    let condition = ((vector_2[i_3 >> 5u] >> (i_3 & 31u)) & 1u) != 0u && i_3 <= subgroup_invocation_id;
    temp_6 = select(temp_6, select(value, max(temp_6, value), temp_7), condition);
    temp_7 = temp_7 || condition;
    i_3++;
  }
  put(temp_8, gl_LocalInvocationIndex);
  let vector_3 = subgroupBallot(true);
  var temp_9 = u;
  var temp_10 = false;
  var i_4 = 0u;
  var temp_11: u32;
  loop {
    if i_4 >= subgroup_size {
      temp_11 = select(0u, temp_9, temp_10);
      break;
    }
    let value = subgroupShuffle(u, i_4);
    let condition = ((vector_3[i_4 >> 5u] >> (i_4 & 31u)) & 1u) != 0u && i_4 < subgroup_invocation_id;
    temp_9 = select(temp_9, select(value, max(temp_9, value), temp_10), condition);
    temp_10 = temp_10 || condition;
    i_4++;
  }
  put(temp_11, gl_LocalInvocationIndex);
  put_1(subgroupMin(i), gl_LocalInvocationIndex);
  let vector_4 = subgroupBallot(true);
  var temp_12 = i;
  var temp_13 = false;
  var i_5 = 0u;
  var temp_14: i32;
  loop {
    if i_5 >= subgroup_size {
      temp_14 = temp_12;
      break;
    }
    let value = subgroupShuffle(i, i_5);
    let condition = ((vector_4[i_5 >> 5u] >> (i_5 & 31u)) & 1u) != 0u && i_5 <= subgroup_invocation_id;
    temp_12 = select(temp_12, select(value, min(temp_12, value), temp_13), condition);
    temp_13 = temp_13 || condition;
    i_5++;
  }
  put_1(temp_14, gl_LocalInvocationIndex);
  let vector_5 = subgroupBallot(true);
  var temp_15 = i;
  var temp_16 = false;
  var i_6 = 0u;
  var temp_17: i32;
  loop {
    if i_6 >= subgroup_size {
      temp_17 = select(2147483647i, temp_15, temp_16);
      break;
    }
    let value = subgroupShuffle(i, i_6);
    let condition = ((vector_5[i_6 >> 5u] >> (i_6 & 31u)) & 1u) != 0u && i_6 < subgroup_invocation_id;
    temp_15 = select(temp_15, select(value, min(temp_15, value), temp_16), condition);
    temp_16 = temp_16 || condition;
    i_6++;
  }
  put_1(temp_17, gl_LocalInvocationIndex);
  put_1(subgroupMax(i), gl_LocalInvocationIndex);
  let vector_6 = subgroupBallot(true);
  var temp_18 = i;
  var temp_19 = false;
  var i_7 = 0u;
  var temp_20: i32;
  loop {
    if i_7 >= subgroup_size {
      temp_20 = temp_18;
      break;
    }
    let value = subgroupShuffle(i, i_7);
    let condition = ((vector_6[i_7 >> 5u] >> (i_7 & 31u)) & 1u) != 0u && i_7 <= subgroup_invocation_id;
    temp_18 = select(temp_18, select(value, max(temp_18, value), temp_19), condition);
    temp_19 = temp_19 || condition;
    i_7++;
  }
  put_1(temp_20, gl_LocalInvocationIndex);
  let vector_7 = subgroupBallot(true);
  var temp_21 = i;
  var temp_22 = false;
  var i_8 = 0u;
  var temp_23: i32;
  loop {
    if i_8 >= subgroup_size {
      temp_23 = select(i32(-2147483648), temp_21, temp_22);
      break;
    }
    let value = subgroupShuffle(i, i_8);
    let condition = ((vector_7[i_8 >> 5u] >> (i_8 & 31u)) & 1u) != 0u && i_8 < subgroup_invocation_id;
    temp_21 = select(temp_21, select(value, max(temp_21, value), temp_22), condition);
    temp_22 = temp_22 || condition;
    i_8++;
  }
  put_1(temp_23, gl_LocalInvocationIndex);
  let value = u | (u >> 3u);
  put(subgroupAnd(value), gl_LocalInvocationIndex);
  let vector_8 = subgroupBallot(true);
  var temp_24 = value;
  var temp_25 = false;
  var i_9 = 0u;
  var temp_26: u32;
  loop {
    if i_9 >= subgroup_size {
      temp_26 = temp_24;
      break;
    }
    let value_1 = subgroupShuffle(value, i_9);
    let condition = ((vector_8[i_9 >> 5u] >> (i_9 & 31u)) & 1u) != 0u && i_9 <= subgroup_invocation_id;
    temp_24 = select(temp_24, select(value_1, temp_24 & value_1, temp_25), condition);
    temp_25 = temp_25 || condition;
    i_9++;
  }
  put(temp_26, gl_LocalInvocationIndex);
  let vector_9 = subgroupBallot(true);
  var temp_27 = value;
  var temp_28 = false;
  var i_10 = 0u;
  var temp_29: u32;
  loop {
    if i_10 >= subgroup_size {
      temp_29 = select(0xffffffffu, temp_27, temp_28);
      break;
    }
    let value_1 = subgroupShuffle(value, i_10);
    let condition = ((vector_9[i_10 >> 5u] >> (i_10 & 31u)) & 1u) != 0u && i_10 < subgroup_invocation_id;
    temp_27 = select(temp_27, select(value_1, temp_27 & value_1, temp_28), condition);
    temp_28 = temp_28 || condition;
    i_10++;
  }
  put(temp_29, gl_LocalInvocationIndex);
  let value_1 = i & (i >> 3u);
  put_1(subgroupOr(value_1), gl_LocalInvocationIndex);
  let vector_10 = subgroupBallot(true);
  var temp_30 = value_1;
  var temp_31 = false;
  var i_11 = 0u;
  var temp_32: i32;
  loop {
    if i_11 >= subgroup_size {
      temp_32 = temp_30;
      break;
    }
    let value_2 = subgroupShuffle(value_1, i_11);
    let condition = ((vector_10[i_11 >> 5u] >> (i_11 & 31u)) & 1u) != 0u && i_11 <= subgroup_invocation_id;
    temp_30 = select(temp_30, select(value_2, temp_30 | value_2, temp_31), condition);
    temp_31 = temp_31 || condition;
    i_11++;
  }
  put_1(temp_32, gl_LocalInvocationIndex);
  let vector_11 = subgroupBallot(true);
  var temp_33 = value_1;
  var temp_34 = false;
  var i_12 = 0u;
  var temp_35: i32;
  loop {
    if i_12 >= subgroup_size {
      temp_35 = select(0i, temp_33, temp_34);
      break;
    }
    let value_2 = subgroupShuffle(value_1, i_12);
    let condition = ((vector_11[i_12 >> 5u] >> (i_12 & 31u)) & 1u) != 0u && i_12 < subgroup_invocation_id;
    temp_33 = select(temp_33, select(value_2, temp_33 | value_2, temp_34), condition);
    temp_34 = temp_34 || condition;
    i_12++;
  }
  put_1(temp_35, gl_LocalInvocationIndex);
  put(subgroupXor(u), gl_LocalInvocationIndex);
  let vector_12 = subgroupBallot(true);
  var temp_36 = u;
  var temp_37 = false;
  var i_13 = 0u;
  var temp_38: u32;
  loop {
    if i_13 >= subgroup_size {
      temp_38 = temp_36;
      break;
    }
    let value_2 = subgroupShuffle(u, i_13);
    let condition = ((vector_12[i_13 >> 5u] >> (i_13 & 31u)) & 1u) != 0u && i_13 <= subgroup_invocation_id;
    temp_36 = select(temp_36, select(value_2, temp_36 ^ value_2, temp_37), condition);
    temp_37 = temp_37 || condition;
    i_13++;
  }
  put(temp_38, gl_LocalInvocationIndex);
  let vector_13 = subgroupBallot(true);
  var temp_39 = u;
  var temp_40 = false;
  var i_14 = 0u;
  var temp_41: u32;
  loop {
    if i_14 >= subgroup_size {
      temp_41 = select(0u, temp_39, temp_40);
      break;
    }
    let value_2 = subgroupShuffle(u, i_14);
    let condition = ((vector_13[i_14 >> 5u] >> (i_14 & 31u)) & 1u) != 0u && i_14 < subgroup_invocation_id;
    temp_39 = select(temp_39, select(value_2, temp_39 ^ value_2, temp_40), condition);
    temp_40 = temp_40 || condition;
    i_14++;
  }
  put(temp_41, gl_LocalInvocationIndex);
  let condition = u % 8u != 0u;
  put_3(bool(subgroupAnd(u32(condition))), gl_LocalInvocationIndex);
  let vector_14 = subgroupBallot(true);
  var temp_42 = condition;
  var temp_43 = false;
  var i_15 = 0u;
  var temp_44: bool;
  loop {
    if i_15 >= subgroup_size {
      temp_44 = temp_42;
      break;
    }
    let condition_1 = bool(subgroupShuffle(u32(condition), i_15));
    let condition_2 = ((vector_14[i_15 >> 5u] >> (i_15 & 31u)) & 1u) != 0u && i_15 <= subgroup_invocation_id;
    temp_42 = select(temp_42, select(condition_1, (temp_42 && condition_1), temp_43), condition_2);
    temp_43 = temp_43 || condition_2;
    i_15++;
  }
  put_3(temp_44, gl_LocalInvocationIndex);
  let vector_15 = subgroupBallot(true);
  var temp_45 = condition;
  var temp_46 = false;
  var i_16 = 0u;
  var temp_47: bool;
  loop {
    if i_16 >= subgroup_size {
      temp_47 = select(true, temp_45, temp_46);
      break;
    }
    let condition_1 = bool(subgroupShuffle(u32(condition), i_16));
    let condition_2 = ((vector_15[i_16 >> 5u] >> (i_16 & 31u)) & 1u) != 0u && i_16 < subgroup_invocation_id;
    temp_45 = select(temp_45, select(condition_1, (temp_45 && condition_1), temp_46), condition_2);
    temp_46 = temp_46 || condition_2;
    i_16++;
  }
  put_3(temp_47, gl_LocalInvocationIndex);
  let condition_1 = u % 8u == 0u;
  put_3(bool(subgroupOr(u32(condition_1))), gl_LocalInvocationIndex);
  let vector_16 = subgroupBallot(true);
  var temp_48 = condition_1;
  var temp_49 = false;
  var i_17 = 0u;
  var temp_50: bool;
  loop {
    if i_17 >= subgroup_size {
      temp_50 = temp_48;
      break;
    }
    let condition_2 = bool(subgroupShuffle(u32(condition_1), i_17));
    let condition_3 = ((vector_16[i_17 >> 5u] >> (i_17 & 31u)) & 1u) != 0u && i_17 <= subgroup_invocation_id;
    temp_48 = select(temp_48, select(condition_2, (temp_48 || condition_2), temp_49), condition_3);
    temp_49 = temp_49 || condition_3;
    i_17++;
  }
  put_3(temp_50, gl_LocalInvocationIndex);
  let vector_17 = subgroupBallot(true);
  var temp_51 = condition_1;
  var temp_52 = false;
  var i_18 = 0u;
  var temp_53: bool;
  loop {
    if i_18 >= subgroup_size {
      temp_53 = select(false, temp_51, temp_52);
      break;
    }
    let condition_2 = bool(subgroupShuffle(u32(condition_1), i_18));
    let condition_3 = ((vector_17[i_18 >> 5u] >> (i_18 & 31u)) & 1u) != 0u && i_18 < subgroup_invocation_id;
    temp_51 = select(temp_51, select(condition_2, (temp_51 || condition_2), temp_52), condition_3);
    temp_52 = temp_52 || condition_3;
    i_18++;
  }
  put_3(temp_53, gl_LocalInvocationIndex);
  let condition_2 = u % 2u == 0u;
  put_3(bool(subgroupXor(u32(condition_2))), gl_LocalInvocationIndex);
  let vector_18 = subgroupBallot(true);
  var temp_54 = condition_2;
  var temp_55 = false;
  var i_19 = 0u;
  var temp_56: bool;
  loop {
    if i_19 >= subgroup_size {
      temp_56 = temp_54;
      break;
    }
    let condition_3 = bool(subgroupShuffle(u32(condition_2), i_19));
    let condition_4 = ((vector_18[i_19 >> 5u] >> (i_19 & 31u)) & 1u) != 0u && i_19 <= subgroup_invocation_id;
    temp_54 = select(temp_54, select(condition_3, temp_54 != condition_3, temp_55), condition_4);
    temp_55 = temp_55 || condition_4;
    i_19++;
  }
  put_3(temp_56, gl_LocalInvocationIndex);
  let vector_19 = subgroupBallot(true);
  var temp_57 = condition_2;
  var temp_58 = false;
  var i_20 = 0u;
  var temp_59: bool;
  loop {
    if i_20 >= subgroup_size {
      temp_59 = select(false, temp_57, temp_58);
      break;
    }
    let condition_3 = bool(subgroupShuffle(u32(condition_2), i_20));
    let condition_4 = ((vector_19[i_20 >> 5u] >> (i_20 & 31u)) & 1u) != 0u && i_20 < subgroup_invocation_id;
    temp_57 = select(temp_57, select(condition_3, temp_57 != condition_3, temp_58), condition_4);
    temp_58 = temp_58 || condition_4;
    i_20++;
  }
  put_3(temp_59, gl_LocalInvocationIndex);
  let vector_20 = vec4u(u, gl_LocalInvocationIndex, 1u, u >> 9u);
  put_4(subgroupAdd(vector_20), gl_LocalInvocationIndex);
  put_4(subgroupInclusiveAdd(vector_20), gl_LocalInvocationIndex);
  put_4(subgroupExclusiveAdd(vector_20), gl_LocalInvocationIndex);
  put_2(subgroupMul(select(1f, 2f, condition_1)), gl_LocalInvocationIndex);
  put_2(subgroupMin(f), gl_LocalInvocationIndex);
  let vector_21 = subgroupBallot(true);
  var temp_60 = f;
  var temp_61 = false;
  var i_21 = 0u;
  var temp_62: f32;
  loop {
    if i_21 >= subgroup_size {
      temp_62 = temp_60;
      break;
    }
    let value_2 = subgroupShuffle(f, i_21);
    let condition_3 = ((vector_21[i_21 >> 5u] >> (i_21 & 31u)) & 1u) != 0u && i_21 <= subgroup_invocation_id;
    temp_60 = select(temp_60, select(value_2, spv_nmax_f32(temp_60, value_2), temp_61), condition_3);
    temp_61 = temp_61 || condition_3;
    i_21++;
  }
  put_2(temp_62, gl_LocalInvocationIndex);
  let vector_22 = subgroupBallot(true);
  var temp_63 = f;
  var temp_64 = false;
  var i_22 = 0u;
  var temp_65: f32;
  loop {
    if i_22 >= subgroup_size {
      temp_65 = select(bitcast<f32>(spv_runtime_u32(0x7f800000u)), temp_63, temp_64);
      break;
    }
    let value_2 = subgroupShuffle(f, i_22);
    let condition_3 = ((vector_22[i_22 >> 5u] >> (i_22 & 31u)) & 1u) != 0u && i_22 < subgroup_invocation_id;
    temp_63 = select(temp_63, select(value_2, spv_nmin_f32(temp_63, value_2), temp_64), condition_3);
    temp_64 = temp_64 || condition_3;
    i_22++;
  }
  put_2(min(temp_65, 9f), gl_LocalInvocationIndex);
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
