@fragment
fn main(
  @builtin(position) position: vec4f,
  @builtin(sample_index) gl_SampleID: u32,
) -> @location(0) vec4f {
  let vector = position.xy;
  let vector_1 = position.zw;
  let sum = floor(vector) + array(vec2f(0.375f, 0.125f), vec2f(0.875f, 0.375f), vec2f(0.125f, 0.625f), vec2f(0.625f, 0.875f))[gl_SampleID];
  let difference = sum - vector;
  let gl_FragCoord = vec4f(sum, vector_1 + dpdxFine(vector_1) * difference.x + dpdyFine(vector_1) * difference.y);
  let gl_SampleID_1 = i32(gl_SampleID);
  let within = fract(gl_FragCoord.xy);
  let colour = vec4f(within * within, fract(gl_FragCoord.zw * 4f)) * f32(gl_SampleID_1 + 1i) * 0.25f;
  return colour;
}
