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

fn put_2(v: f32) {
  put_1(i32(v));
}

fn put_3(v: bool) {
  put(u32(v));
}

fn put_4(v: vec4u) {
  put(v.x + 3u * v.y + 5u * v.z + 7u * v.w);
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
  let i = i32(u);
  let f = f32(u % 3u) + 1f;
  put(subgroupAdd(u));
  put(subgroupInclusiveAdd(u));
  put(subgroupExclusiveAdd(u));
  put_1(subgroupMul(i | 1i));
  put_1(subgroupInclusiveMul(i | 1i));
  put_1(subgroupExclusiveMul(i | 1i));
  put_2(subgroupAdd(f));
  put_2(subgroupInclusiveAdd(f));
  put_2(subgroupExclusiveAdd(f));
  put(subgroupMin(u));
  let vector = subgroupBallot(true);
  var temp = 0xffffffffu;
  var i_1 = 0u;
  var temp_1: u32;
  loop {
    if i_1 >= subgroup_size {
      temp_1 = temp;
      break;
    }
    temp = select(temp, min(temp, subgroupShuffle(u, i_1)), ((vector[i_1 >> 5u] >> (i_1 & 31u)) & 1u) != 0u && i_1 <= subgroup_invocation_id);
    i_1++;
  }
  put(temp_1);
  let vector_1 = subgroupBallot(true);
  var temp_2 = 0xffffffffu;
  var i_2 = 0u;
  var temp_3: u32;
  loop {
    if i_2 >= subgroup_size {
      temp_3 = temp_2;
      break;
    }
    temp_2 = select(temp_2, min(temp_2, subgroupShuffle(u, i_2)), ((vector_1[i_2 >> 5u] >> (i_2 & 31u)) & 1u) != 0u && i_2 < subgroup_invocation_id);
    i_2++;
  }
  put(temp_3);
  put(subgroupMax(u));
  let vector_2 = subgroupBallot(true);
  var temp_4 = 0u;
  var i_3 = 0u;
  var temp_5: u32;
  loop {
    if i_3 >= subgroup_size {
      temp_5 = temp_4;
      break;
    }
    temp_4 = select(temp_4, max(temp_4, subgroupShuffle(u, i_3)), ((vector_2[i_3 >> 5u] >> (i_3 & 31u)) & 1u) != 0u && i_3 <= subgroup_invocation_id);
    i_3++;
  }
  put(temp_5);
  let vector_3 = subgroupBallot(true);
  var temp_6 = 0u;
  var i_4 = 0u;
  var temp_7: u32;
  loop {
    if i_4 >= subgroup_size {
      temp_7 = temp_6;
      break;
    }
    temp_6 = select(temp_6, max(temp_6, subgroupShuffle(u, i_4)), ((vector_3[i_4 >> 5u] >> (i_4 & 31u)) & 1u) != 0u && i_4 < subgroup_invocation_id);
    i_4++;
  }
  put(temp_7);
  put_1(subgroupMin(i));
  let vector_4 = subgroupBallot(true);
  var temp_8 = 2147483647i;
  var i_5 = 0u;
  var temp_9: i32;
  loop {
    if i_5 >= subgroup_size {
      temp_9 = temp_8;
      break;
    }
    temp_8 = select(temp_8, min(temp_8, subgroupShuffle(i, i_5)), ((vector_4[i_5 >> 5u] >> (i_5 & 31u)) & 1u) != 0u && i_5 <= subgroup_invocation_id);
    i_5++;
  }
  put_1(temp_9);
  let vector_5 = subgroupBallot(true);
  var temp_10 = 2147483647i;
  var i_6 = 0u;
  var temp_11: i32;
  loop {
    if i_6 >= subgroup_size {
      temp_11 = temp_10;
      break;
    }
    temp_10 = select(temp_10, min(temp_10, subgroupShuffle(i, i_6)), ((vector_5[i_6 >> 5u] >> (i_6 & 31u)) & 1u) != 0u && i_6 < subgroup_invocation_id);
    i_6++;
  }
  put_1(temp_11);
  put_1(subgroupMax(i));
  let vector_6 = subgroupBallot(true);
  var temp_12 = i32(-2147483648);
  var i_7 = 0u;
  var temp_13: i32;
  loop {
    if i_7 >= subgroup_size {
      temp_13 = temp_12;
      break;
    }
    temp_12 = select(temp_12, max(temp_12, subgroupShuffle(i, i_7)), ((vector_6[i_7 >> 5u] >> (i_7 & 31u)) & 1u) != 0u && i_7 <= subgroup_invocation_id);
    i_7++;
  }
  put_1(temp_13);
  let vector_7 = subgroupBallot(true);
  var temp_14 = i32(-2147483648);
  var i_8 = 0u;
  var temp_15: i32;
  loop {
    if i_8 >= subgroup_size {
      temp_15 = temp_14;
      break;
    }
    temp_14 = select(temp_14, max(temp_14, subgroupShuffle(i, i_8)), ((vector_7[i_8 >> 5u] >> (i_8 & 31u)) & 1u) != 0u && i_8 < subgroup_invocation_id);
    i_8++;
  }
  put_1(temp_15);
  put(subgroupAnd(u | (u >> 3u)));
  let value = u | (u >> 3u);
  let vector_8 = subgroupBallot(true);
  var temp_16 = 0xffffffffu;
  var i_9 = 0u;
  var temp_17: u32;
  loop {
    if i_9 >= subgroup_size {
      temp_17 = temp_16;
      break;
    }
    temp_16 = select(temp_16, temp_16 & subgroupShuffle(value, i_9), ((vector_8[i_9 >> 5u] >> (i_9 & 31u)) & 1u) != 0u && i_9 <= subgroup_invocation_id);
    i_9++;
  }
  put(temp_17);
  let value_1 = u | (u >> 3u);
  let vector_9 = subgroupBallot(true);
  var temp_18 = 0xffffffffu;
  var i_10 = 0u;
  var temp_19: u32;
  loop {
    if i_10 >= subgroup_size {
      temp_19 = temp_18;
      break;
    }
    temp_18 = select(temp_18, temp_18 & subgroupShuffle(value_1, i_10), ((vector_9[i_10 >> 5u] >> (i_10 & 31u)) & 1u) != 0u && i_10 < subgroup_invocation_id);
    i_10++;
  }
  put(temp_19);
  put_1(subgroupOr(i & (i >> 3u)));
  let value_2 = i & (i >> 3u);
  let vector_10 = subgroupBallot(true);
  var temp_20 = 0i;
  var i_11 = 0u;
  var temp_21: i32;
  loop {
    if i_11 >= subgroup_size {
      temp_21 = temp_20;
      break;
    }
    temp_20 = select(temp_20, temp_20 | subgroupShuffle(value_2, i_11), ((vector_10[i_11 >> 5u] >> (i_11 & 31u)) & 1u) != 0u && i_11 <= subgroup_invocation_id);
    i_11++;
  }
  put_1(temp_21);
  let value_3 = i & (i >> 3u);
  let vector_11 = subgroupBallot(true);
  var temp_22 = 0i;
  var i_12 = 0u;
  var temp_23: i32;
  loop {
    if i_12 >= subgroup_size {
      temp_23 = temp_22;
      break;
    }
    temp_22 = select(temp_22, temp_22 | subgroupShuffle(value_3, i_12), ((vector_11[i_12 >> 5u] >> (i_12 & 31u)) & 1u) != 0u && i_12 < subgroup_invocation_id);
    i_12++;
  }
  put_1(temp_23);
  put(subgroupXor(u));
  let vector_12 = subgroupBallot(true);
  var temp_24 = 0u;
  var i_13 = 0u;
  var temp_25: u32;
  loop {
    if i_13 >= subgroup_size {
      temp_25 = temp_24;
      break;
    }
    temp_24 = select(temp_24, temp_24 ^ subgroupShuffle(u, i_13), ((vector_12[i_13 >> 5u] >> (i_13 & 31u)) & 1u) != 0u && i_13 <= subgroup_invocation_id);
    i_13++;
  }
  put(temp_25);
  let vector_13 = subgroupBallot(true);
  var temp_26 = 0u;
  var i_14 = 0u;
  var temp_27: u32;
  loop {
    if i_14 >= subgroup_size {
      temp_27 = temp_26;
      break;
    }
    temp_26 = select(temp_26, temp_26 ^ subgroupShuffle(u, i_14), ((vector_13[i_14 >> 5u] >> (i_14 & 31u)) & 1u) != 0u && i_14 < subgroup_invocation_id);
    i_14++;
  }
  put(temp_27);
  put_3(bool(subgroupAnd(u32(u % 8u != 0u))));
  let condition = u % 8u != 0u;
  let vector_14 = subgroupBallot(true);
  var temp_28 = true;
  var i_15 = 0u;
  var temp_29: bool;
  loop {
    if i_15 >= subgroup_size {
      temp_29 = temp_28;
      break;
    }
    let value_4 = subgroupShuffle(u32(condition), i_15);
    temp_28 = select(temp_28, (temp_28 && bool(value_4)), ((vector_14[i_15 >> 5u] >> (i_15 & 31u)) & 1u) != 0u && i_15 <= subgroup_invocation_id);
    i_15++;
  }
  put_3(temp_29);
  let condition_1 = u % 8u != 0u;
  let vector_15 = subgroupBallot(true);
  var temp_30 = true;
  var i_16 = 0u;
  var temp_31: bool;
  loop {
    if i_16 >= subgroup_size {
      temp_31 = temp_30;
      break;
    }
    let value_4 = subgroupShuffle(u32(condition_1), i_16);
    temp_30 = select(temp_30, (temp_30 && bool(value_4)), ((vector_15[i_16 >> 5u] >> (i_16 & 31u)) & 1u) != 0u && i_16 < subgroup_invocation_id);
    i_16++;
  }
  put_3(temp_31);
  put_3(bool(subgroupOr(u32(u % 8u == 0u))));
  let condition_2 = u % 8u == 0u;
  let vector_16 = subgroupBallot(true);
  var temp_32 = false;
  var i_17 = 0u;
  var temp_33: bool;
  loop {
    if i_17 >= subgroup_size {
      temp_33 = temp_32;
      break;
    }
    let value_4 = subgroupShuffle(u32(condition_2), i_17);
    temp_32 = select(temp_32, (temp_32 || bool(value_4)), ((vector_16[i_17 >> 5u] >> (i_17 & 31u)) & 1u) != 0u && i_17 <= subgroup_invocation_id);
    i_17++;
  }
  put_3(temp_33);
  let condition_3 = u % 8u == 0u;
  let vector_17 = subgroupBallot(true);
  var temp_34 = false;
  var i_18 = 0u;
  var temp_35: bool;
  loop {
    if i_18 >= subgroup_size {
      temp_35 = temp_34;
      break;
    }
    let value_4 = subgroupShuffle(u32(condition_3), i_18);
    temp_34 = select(temp_34, (temp_34 || bool(value_4)), ((vector_17[i_18 >> 5u] >> (i_18 & 31u)) & 1u) != 0u && i_18 < subgroup_invocation_id);
    i_18++;
  }
  put_3(temp_35);
  put_3(bool(subgroupXor(u32(u % 2u == 0u))));
  let condition_4 = u % 2u == 0u;
  let vector_18 = subgroupBallot(true);
  var temp_36 = false;
  var i_19 = 0u;
  var temp_37: bool;
  loop {
    if i_19 >= subgroup_size {
      temp_37 = temp_36;
      break;
    }
    temp_36 = select(temp_36, temp_36 != bool(subgroupShuffle(u32(condition_4), i_19)), ((vector_18[i_19 >> 5u] >> (i_19 & 31u)) & 1u) != 0u && i_19 <= subgroup_invocation_id);
    i_19++;
  }
  put_3(temp_37);
  let condition_5 = u % 2u == 0u;
  let vector_19 = subgroupBallot(true);
  var temp_38 = false;
  var i_20 = 0u;
  var temp_39: bool;
  loop {
    if i_20 >= subgroup_size {
      temp_39 = temp_38;
      break;
    }
    temp_38 = select(temp_38, temp_38 != bool(subgroupShuffle(u32(condition_5), i_20)), ((vector_19[i_20 >> 5u] >> (i_20 & 31u)) & 1u) != 0u && i_20 < subgroup_invocation_id);
    i_20++;
  }
  put_3(temp_39);
  put_4(subgroupAdd(vec4u(u, gl_LocalInvocationIndex, 1u, u >> 9u)));
  put_4(subgroupInclusiveAdd(vec4u(u, gl_LocalInvocationIndex, 1u, u >> 9u)));
  put_4(subgroupExclusiveAdd(vec4u(u, gl_LocalInvocationIndex, 1u, u >> 9u)));
  put_2(subgroupMul(select(1f, 2f, u % 8u == 0u)));
  put_2(subgroupMin(f));
  let vector_20 = subgroupBallot(true);
  var temp_40 = bitcast<f32>(spv_runtime_u32(0xff800000u));
  var i_21 = 0u;
  var temp_41: f32;
  loop {
    if i_21 >= subgroup_size {
      temp_41 = temp_40;
      break;
    }
    temp_40 = select(temp_40, spv_nmax_f32(temp_40, subgroupShuffle(f, i_21)), ((vector_20[i_21 >> 5u] >> (i_21 & 31u)) & 1u) != 0u && i_21 <= subgroup_invocation_id);
    i_21++;
  }
  put_2(temp_41);
  let vector_21 = subgroupBallot(true);
  var temp_42 = bitcast<f32>(spv_runtime_u32(0x7f800000u));
  var i_22 = 0u;
  var temp_43: f32;
  loop {
    if i_22 >= subgroup_size {
      temp_43 = temp_42;
      break;
    }
    temp_42 = select(temp_42, spv_nmin_f32(temp_42, subgroupShuffle(f, i_22)), ((vector_21[i_22 >> 5u] >> (i_22 & 31u)) & 1u) != 0u && i_22 < subgroup_invocation_id);
    i_22++;
  }
  put_2(min(temp_43, 9f));
}

fn spv_runtime_u32(x: u32) -> u32 {
  return x;
}

fn spv_is_nan_f32(x: f32) -> bool {
  return (bitcast<u32>(f32(x)) & u32(0x7fffffffu)) > u32(0x7f800000u);
}

fn spv_nmax_f32(a: f32, b: f32) -> f32 {
  return select(select(max(a, b), a, spv_is_nan_f32(b)), b, spv_is_nan_f32(a));
}

fn spv_nmin_f32(a: f32, b: f32) -> f32 {
  return select(select(min(a, b), a, spv_is_nan_f32(b)), b, spv_is_nan_f32(a));
}
