enable subgroups;
diagnostic(off, subgroup_uniformity);

@fragment
fn main(
  @builtin(subgroup_invocation_id) gl_SubgroupInvocationID: u32,
  @builtin(position) gl_FragCoord: vec4f,
  @builtin(subgroup_size) subgroup_size: u32,
) -> @location(0) vec4f {
  let own = gl_SubgroupInvocationID;
  let vector = firstLeadingBit(
    subgroupBallot(true)
      & vec4u(
        insertBits(0u, 0xffffffffu, 0u, min(max(subgroup_size, 0u), 32u)),
        insertBits(0u, 0xffffffffu, 0u, min(max(subgroup_size, 32u) - 32u, 32u)),
        insertBits(0u, 0xffffffffu, 0u, min(max(subgroup_size, 64u) - 64u, 32u)),
        insertBits(0u, 0xffffffffu, 0u, min(max(subgroup_size, 96u) - 96u, 32u))
      )
  ) | vec4u(0u, 32u, 64u, 96u);
  let last = u32(max(max(max(i32(vector.x), i32(vector.y)), i32(vector.z)), i32(vector.w)));
  let vector_1 = gl_FragCoord.xy;
  var temp = vector_1;
  for (var i = 0u; i < subgroup_size; i++) {
    temp = select(
      temp,
      bitcast<vec2f>(subgroupOr(select(vec2u(0u), bitcast<vec2u>(vector_1), gl_SubgroupInvocationID == i))),
      i == own
    );
  }
  let value = subgroupOr(select(0u, own + 5u, gl_SubgroupInvocationID == last));
  let value_1 = gl_SubgroupInvocationID ^ (own ^ last);
  var temp_1 = own;
  for (var i = 0u; i < subgroup_size; i++) {
    temp_1 = select(temp_1, subgroupOr(select(0u, own, gl_SubgroupInvocationID == i)), i == value_1);
  }
  let sum = gl_SubgroupInvocationID + (last - own);
  var temp_2 = i32(own);
  for (var i = 0u; i < subgroup_size; i++) {
    temp_2 = select(temp_2, i32(subgroupOr(select(0u, own, gl_SubgroupInvocationID == i))), i == sum);
  }
  return vec4f(f32(all(temp == vector_1)), f32(value == last + 5u), f32(temp_1 == last), f32(temp_2 == i32(last)));
}
