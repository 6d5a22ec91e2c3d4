@fragment
fn main(@builtin(sample_mask) sample_mask: u32) -> @location(0) vec4f {
  let gl_SampleMaskIn = array(i32(sample_mask), 0i);
  return vec4f(f32(gl_SampleMaskIn[0]));
}
