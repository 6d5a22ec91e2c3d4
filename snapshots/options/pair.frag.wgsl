@fragment
fn main(
  @location(0) narrowed: vec2f,
  @location(1) @interpolate(flat) flattened: f32,
  @location(2) @interpolate(linear, centroid) screen: vec3f,
  @location(3) @interpolate(flat) index: u32,
  @location(5) unwritten: f32,
) -> @location(0) vec4f {
  return vec4f(screen, flattened) + vec4f(narrowed, f32(index), unwritten);
}
