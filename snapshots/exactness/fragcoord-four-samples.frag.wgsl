@fragment
fn main(
  @builtin(position) position: vec4f,
  @builtin(sample_index) sample_index: u32,
) -> @location(0) vec4f {
  let vector = position.xy;
  let vector_1 = position.zw;
  let sum = floor(vector)
      + array(vec2f(0.375f, 0.125f), vec2f(0.875f, 0.375f), vec2f(0.125f, 0.625f), vec2f(0.625f, 0.875f))[sample_index];
  let difference = sum - vector;
  let gl_FragCoord = vec4f(sum, vector_1 + dpdxFine(vector_1) * difference.x + dpdyFine(vector_1) * difference.y);
  let gl_SampleID = i32(sample_index);
  let within = fract(gl_FragCoord.xy);
  return vec4f(within * within, fract(gl_FragCoord.zw * 4f)) * f32(gl_SampleID + 1i) * 0.25f;
}
