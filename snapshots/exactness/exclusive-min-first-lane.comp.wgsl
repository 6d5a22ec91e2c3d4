enable subgroups;

struct Data {
  values: array<f32, 8>,
  least: array<f32, 8>,
  most: array<f32, 8>,
}

@group(0) @binding(0) var<storage, read_write> data: Data;

@compute @workgroup_size(8)
fn main(
  @builtin(local_invocation_index) gl_LocalInvocationIndex: u32,
  @builtin(subgroup_invocation_id) subgroup_invocation_id: u32,
  @builtin(subgroup_size) subgroup_size: u32,
) {
  let i = gl_LocalInvocationIndex;
  let values = data.values[i];
  let vector = subgroupBallot(true);
  var temp = values;
  var temp_1 = false;
  var i_1 = 0u;
  var temp_2: f32;
  loop {
    if i_1 >= subgroup_size {
      temp_2 = select(bitcast<f32>(spv_runtime_u32(0x7f800000u)), temp, temp_1);
      break;
    }
    let value = subgroupShuffle(values, i_1);
    let condition = ((vector[i_1 >> 5u] >> (i_1 & 31u)) & 1u) != 0u && i_1 < subgroup_invocation_id;
    temp = select(temp, select(value, spv_nmin_f32(temp, value), temp_1), condition);
    temp_1 = temp_1 || condition;
    i_1++;
  }
  data.least[i] = temp_2;
  let values_1 = data.values[i];
  let vector_1 = subgroupBallot(true);
  var temp_3 = values_1;
  var temp_4 = false;
  var i_2 = 0u;
  var temp_5: f32;
  loop {
    if i_2 >= subgroup_size {
      temp_5 = select(bitcast<f32>(spv_runtime_u32(0xff800000u)), temp_3, temp_4);
      break;
    }
    let value = subgroupShuffle(values_1, i_2);
    let condition = ((vector_1[i_2 >> 5u] >> (i_2 & 31u)) & 1u) != 0u && i_2 < subgroup_invocation_id;
    temp_3 = select(temp_3, select(value, spv_nmax_f32(temp_3, value), temp_4), condition);
    temp_4 = temp_4 || condition;
    i_2++;
  }
  data.most[i] = temp_5;
}

fn spv_runtime_u32(x: u32) -> u32 {
  return x;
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
