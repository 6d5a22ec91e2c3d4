@fragment
fn main(@location(0) colour: vec4f) -> @location(0) vec4f {
  return colour;
}
