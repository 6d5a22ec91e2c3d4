@fragment
fn main(
  @builtin(sample_mask) sample_mask: u32,
  @builtin(sample_index) sample_index: u32,
) -> @location(0) vec4f {
  let sample_mask_1 = sample_mask & (1u << sample_index);
  let sample_mask_2 = array(i32(sample_mask_1));
  return vec4f(f32(sample_mask_2[0]) * 0.125f);
}
