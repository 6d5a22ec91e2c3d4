@fragment
fn main(
  @builtin(sample_mask) sample_mask: u32,
  @builtin(sample_index) gl_SampleID: u32,
) -> @location(0) vec4f {
  let gl_SampleMaskIn = sample_mask & (1u << gl_SampleID);
  let gl_SampleMaskIn_1 = array(i32(gl_SampleMaskIn));
  let gl_SampleID_1 = i32(gl_SampleID);
  let o = vec4f(f32(countOneBits(gl_SampleMaskIn_1[0])) * 0.25f, f32(gl_SampleID_1) * 0.25f, 0f, 1f);
  return o;
}
