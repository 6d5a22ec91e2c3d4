@fragment
fn main(
  @location(0) @interpolate(flat) v: vec4f,
  @location(1) @interpolate(flat) w: vec4f,
  @location(13) @interpolate(flat) point: vec4u,
  @builtin(position) position: vec4f,
) -> @location(0) vec4f {
  let v_1 = array(v, v, v);
  let gl_PointCoord = (floor(position.xy) + 0.5f - bitcast<vec2f>(point.xy)) / bitcast<f32>(point.z) + 0.5f;
  return v_1[0] + w * gl_PointCoord.x;
}
