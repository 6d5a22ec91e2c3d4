@fragment
fn main(
  @location(0) @interpolate(flat) tint: vec4f,
  @location(13) @interpolate(flat) point: vec4u,
  @builtin(sample_index) sample_index: u32,
  @builtin(position) position: vec4f,
) -> @location(0) vec4f {
  let gl_SampleID = i32(sample_index);
  let gl_PointCoord = (floor(position.xy) + 0.5f - bitcast<vec2f>(point.xy)) / bitcast<f32>(point.z) + 0.5f;
  return tint + f32(gl_SampleID) + f32(gl_PointCoord.x > -4f);
}
