@fragment
fn main(@location(0) @interpolate(flat) index: i32) -> @location(0) vec4f {
  return vec4f(f32(index));
}
