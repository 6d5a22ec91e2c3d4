enable wgpu_f64;

@fragment
fn main(
  @location(0) @interpolate(flat) single: f64,
  @location(1) @interpolate(flat) pair: vec2<f64>,
) -> @location(0) vec4f {
  return vec4f(f32((single - pair.x) * 1000000000000.0lf), vec2f(pair), 1f);
}
