enable subgroups;

struct B {
  v: array<f32, 8>,
  a: array<f32, 8>,
  b: array<f32, 8>,
}

@group(0) @binding(0) var<storage, read_write> b: B;

@compute @workgroup_size(8)
fn main(
  @builtin(local_invocation_index) gl_LocalInvocationIndex: u32,
  @builtin(subgroup_invocation_id) subgroup_invocation_id: u32,
  @builtin(subgroup_size) subgroup_size: u32,
) {
  let i = gl_LocalInvocationIndex;
  let v = b.v[i];
  let vector = subgroupBallot(true);
  var temp = v;
  var temp_1 = false;
  for (var i_1 = 0u; i_1 < subgroup_size; i_1++) {
    let value = subgroupShuffle(v, i_1);
    let condition = ((vector[i_1 >> 5u] >> (i_1 & 31u)) & 1u) != 0u && (i_1 ^ subgroup_invocation_id) < 4u;
    temp = select(temp, select(value, spv_nmin_f32(temp, value), temp_1), condition);
    temp_1 = temp_1 || condition;
  }
  b.a[i] = temp;
  let v_1 = b.v[i];
  let vector_1 = subgroupBallot(true);
  var temp_2 = v_1;
  var temp_3 = false;
  for (var i_1 = 0u; i_1 < subgroup_size; i_1++) {
    let value = subgroupShuffle(v_1, i_1);
    let condition = ((vector_1[i_1 >> 5u] >> (i_1 & 31u)) & 1u) != 0u && i_1 <= subgroup_invocation_id;
    temp_2 = select(temp_2, select(value, spv_nmax_f32(temp_2, value), temp_3), condition);
    temp_3 = temp_3 || condition;
  }
  b.b[i] = temp_2;
}

fn spv_is_nan_f32(x: f32) -> bool {
  return (bitcast<u32>(f32(x)) & u32(0x7fffffffu)) > u32(0x7f800000u);
}

fn spv_nmin_f32(a: f32, b: f32) -> f32 {
  return select(select(min(a, b), a, spv_is_nan_f32(b)), b, spv_is_nan_f32(a));
}

fn spv_nmax_f32(a: f32, b: f32) -> f32 {
  return select(select(max(a, b), a, spv_is_nan_f32(b)), b, spv_is_nan_f32(a));
}
