enable subgroups;
diagnostic(off, subgroup_uniformity);

@fragment
fn main(
  @builtin(position) gl_FragCoord: vec4f,
  @builtin(subgroup_invocation_id) subgroup_invocation_id: u32,
  @builtin(subgroup_size) subgroup_size: u32,
) -> @location(0) vec4f {
  let vector = subgroupBallot(true);
  var temp = gl_FragCoord.x;
  var temp_1 = false;
  for (var i = 0u; i < subgroup_size; i++) {
    let value = bitcast<f32>(subgroupOr(select(0u, bitcast<u32>(gl_FragCoord.x), subgroup_invocation_id == i)));
    let condition = ((vector[i >> 5u] >> (i & 31u)) & 1u) != 0u && i <= subgroup_invocation_id;
    temp = select(temp, select(value, spv_nmax_f32(temp, value), temp_1), condition);
    temp_1 = temp_1 || condition;
  }
  return vec4f(f32(temp >= gl_FragCoord.x), 0f, 0f, 1f);
}

fn spv_is_nan_f32(x: f32) -> bool {
  return (bitcast<u32>(f32(x)) & u32(0x7fffffffu)) > u32(0x7f800000u);
}

fn spv_nmax_f32(a: f32, b: f32) -> f32 {
  return select(select(max(a, b), a, spv_is_nan_f32(b)), b, spv_is_nan_f32(a));
}
