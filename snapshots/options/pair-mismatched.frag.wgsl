@fragment
fn main(@location(0) @interpolate(flat) index: i32) -> @location(0) vec4f {
  let colour = vec4f(f32(index));
  return colour;
}
