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
  for (var i = 0u; i < subgroup_size; i++) {
    let value = subgroupOr(select(0u, bit, gl_SubgroupInvocationID == i));
    let condition = ((vector[i >> 5u] >> (i & 31u)) & 1u) != 0u && (i ^ gl_SubgroupInvocationID) < 4u;
    temp = select(temp, select(value, temp | value, temp_1), condition);
    temp_1 = temp_1 || condition;
  }
  let vector_1 = subgroupBallot(true);
  var temp_2 = bit;
  var temp_3 = false;
  var i = 0u;
  var temp_4: u32;
  loop {
    if i >= subgroup_size {
      temp_4 = select(0u, temp_2, temp_3);
      break;
    }
    let value = subgroupOr(select(0u, bit, gl_SubgroupInvocationID == i));
    let condition = ((vector_1[i >> 5u] >> (i & 31u)) & 1u) != 0u && i < gl_SubgroupInvocationID;
    temp_2 = select(temp_2, select(value, temp_2 | value, temp_3), condition);
    temp_3 = temp_3 || condition;
    i++;
  }
  let vector_2 = subgroupBallot(true);
  var temp_5 = gl_FragCoord.y;
  var temp_6 = false;
  for (var i_1 = 0u; i_1 < subgroup_size; i_1++) {
    let value = bitcast<f32>(subgroupOr(select(0u, bitcast<u32>(gl_FragCoord.y), gl_SubgroupInvocationID == i_1)));
    let condition = ((vector_2[i_1 >> 5u] >> (i_1 & 31u)) & 1u) != 0u && (i_1 ^ gl_SubgroupInvocationID) < 2u;
    temp_5 = select(temp_5, select(value, spv_nmin_f32(temp_5, value), temp_6), condition);
    temp_6 = temp_6 || condition;
  }
  return vec4f(f32(temp == (present & quad)), f32(temp_4 == (present & (bit - 1u))), f32(temp_5 <= gl_FragCoord.y), 1f);
}

fn spv_is_nan_f32(x: f32) -> bool {
  return (bitcast<u32>(f32(x)) & u32(0x7fffffffu)) > u32(0x7f800000u);
}

fn spv_nmin_f32(a: f32, b: f32) -> f32 {
  return select(select(min(a, b), a, spv_is_nan_f32(b)), b, spv_is_nan_f32(a));
}
