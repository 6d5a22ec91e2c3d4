@fragment
fn main(
  @builtin(sample_mask) sample_mask: u32,
  @builtin(sample_index) sample_index: u32,
) -> @location(0) vec4f {
  let sample_mask_1 = sample_mask & (1u << sample_index);
  let gl_SampleMaskIn = array(i32(sample_mask_1));
  let gl_SampleID = i32(sample_index);
  return vec4f(f32(countOneBits(gl_SampleMaskIn[0])) * 0.25f, f32(gl_SampleID) * 0.25f, 0f, 1f);
}
