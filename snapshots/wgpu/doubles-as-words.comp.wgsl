enable wgpu_f64;

@group(0) @binding(0) var<storage, read_write> Numbers: array<u32>;

@compute @workgroup_size(4)
fn main(
  @builtin(local_invocation_index) gl_LocalInvocationIndex: u32,
  @builtin(subgroup_invocation_id) subgroup_invocation_id: u32,
  @builtin(subgroup_size) subgroup_size: u32,
) {
  let i = gl_LocalInvocationIndex;
  let product = i * 4u;
  let value = (u64(Numbers[product + 1u]) << 32u) | u64(Numbers[product]);
  let value_1 = (u64(Numbers[product + 3u]) << 32u) | u64(Numbers[product + 2u]);
  let vector = subgroupShuffleXor(vec2u(u32(value), u32(value >> 32u)), 1u);
  let vector_1 = subgroupShuffleXor(vec2u(u32(value_1), u32(value_1 >> 32u)), 1u);
  let product_1 = i * 2u;
  let value_2 = subgroupAdd(bitcast<f64>((u64(Numbers[product_1 + 33u]) << 32u) | u64(Numbers[product_1 + 32u])));
  let value_3 = (u64(Numbers[product_1 + 33u]) << 32u) | u64(Numbers[product_1 + 32u]);
  let vector_2 = subgroupBallot(true);
  var temp = bitcast<f64>(value_3);
  var temp_1 = false;
  for (var i_1 = 0u; i_1 < subgroup_size; i_1++) {
    let vector_3 = subgroupShuffle(vec2u(u32(value_3), u32(value_3 >> 32u)), i_1);
    let value_4 = bitcast<f64>((u64(vector_3.y) << 32u) | u64(vector_3.x));
    let condition = ((vector_2[i_1 >> 5u] >> (i_1 & 31u)) & 1u) != 0u && i_1 <= subgroup_invocation_id;
    temp = select(temp, select(value_4, spv_nmin_f64(temp, value_4), temp_1), condition);
    temp_1 = temp_1 || condition;
  }
  let sum = vec2<f64>(
    bitcast<f64>((u64(vector.y) << 32u) | u64(vector.x)), bitcast<f64>((u64(vector_1.y) << 32u) | u64(vector_1.x))
  ) + value_2 + temp;
  let product_2 = (i + 4u) * 4u;
  let value_4 = bitcast<u64>(sum.x);
  Numbers[product_2] = u32(value_4);
  Numbers[product_2 + 1u] = u32(value_4 >> 32u);
  let value_5 = bitcast<u64>(sum.y);
  Numbers[product_2 + 2u] = u32(value_5);
  Numbers[product_2 + 3u] = u32(value_5 >> 32u);
}

fn spv_is_nan_f64(x: f64) -> bool {
  return (bitcast<u32>(f32(x)) & u32(0x7fffffffu)) > u32(0x7f800000u);
}

fn spv_nmin_f64(a: f64, b: f64) -> f64 {
  return select(select(min(a, b), a, spv_is_nan_f64(b)), b, spv_is_nan_f64(a));
}
