@fragment
fn main(
  @location(0) @interpolate(flat) tint: vec4f,
  @location(13) @interpolate(flat) point: vec4u,
  @builtin(position) position: vec4f,
) -> @location(0) vec4f {
  let gl_PointCoord = (floor(position.xy) + 0.5f - bitcast<vec2f>(point.xy)) / bitcast<f32>(point.z) + 0.5f;
  let gl_FrontFacing = true;
  if distance(gl_PointCoord, vec2f(0.5f)) > 0.45f {
    discard;
  }
  return tint + vec4f(gl_PointCoord, f32(gl_FrontFacing), 0f);
}
