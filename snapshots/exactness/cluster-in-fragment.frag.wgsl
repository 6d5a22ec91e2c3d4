enable subgroups;
diagnostic(off, subgroup_uniformity);

@fragment
fn main(
  @builtin(subgroup_invocation_id) gl_SubgroupInvocationID: u32,
  @builtin(position) gl_FragCoord: vec4f,
  @builtin(subgroup_size) subgroup_size: u32,
) -> @location(0) vec4f {
  let bit = 1u << (gl_SubgroupInvocationID & 31u);
  let present = subgroupOr(bit);
  let quad = 15u << (gl_SubgroupInvocationID & 28u);
  let vector = subgroupBallot(true);
  var temp = bit;
  var temp_1 = false;
  var i = 0u;
  var temp_2: u32;
  loop {
    if i >= subgroup_size {
      temp_2 = temp;
      break;
    }
    let value = subgroupOr(select(0u, bit, gl_SubgroupInvocationID == i));
    let condition = ((vector[i >> 5u] >> (i & 31u)) & 1u) != 0u && (i ^ gl_SubgroupInvocationID) < 4u;
    temp = select(temp, select(value, temp | value, temp_1), condition);
    temp_1 = temp_1 || condition;
    i++;
  }
  let vector_1 = subgroupBallot(true);
  var temp_3 = bit;
  var temp_4 = false;
  var i_1 = 0u;
  var temp_5: u32;
  loop {
    if i_1 >= subgroup_size {
      temp_5 = select(0u, temp_3, temp_4);
      break;
    }
    let value = subgroupOr(select(0u, bit, gl_SubgroupInvocationID == i_1));
    let condition = ((vector_1[i_1 >> 5u] >> (i_1 & 31u)) & 1u) != 0u && i_1 < gl_SubgroupInvocationID;
    temp_3 = select(temp_3, select(value, temp_3 | value, temp_4), condition);
    temp_4 = temp_4 || condition;
    i_1++;
  }
  let vector_2 = subgroupBallot(true);
  var temp_6 = gl_FragCoord.y;
  var temp_7 = false;
  var i_2 = 0u;
  var temp_8: f32;
  loop {
    if i_2 >= subgroup_size {
      temp_8 = temp_6;
      break;
    }
    let value = bitcast<f32>(subgroupOr(select(0u, bitcast<u32>(gl_FragCoord.y), gl_SubgroupInvocationID == i_2)));
    let condition = ((vector_2[i_2 >> 5u] >> (i_2 & 31u)) & 1u) != 0u && (i_2 ^ gl_SubgroupInvocationID) < 2u;
    temp_6 = select(temp_6, select(value, spv_nmin_f32(temp_6, value), temp_7), condition);
    temp_7 = temp_7 || condition;
    i_2++;
  }
  return vec4f(
    f32(temp_2 == (present & quad)), f32(temp_5 == (present & (bit - 1u))), f32(temp_8 <= gl_FragCoord.y), 1f
  );
}

fn spv_is_nan_f32(x: f32) -> bool {
  return (bitcast<u32>(f32(x)) & u32(0x7fffffffu)) > u32(0x7f800000u);
}

fn spv_nmin_f32(a: f32, b: f32) -> f32 {
  return select(select(min(a, b), a, spv_is_nan_f32(b)), b, spv_is_nan_f32(a));
}
