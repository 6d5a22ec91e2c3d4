@fragment
fn main(
  @location(0) @interpolate(flat) level: i32,
  @builtin(sample_index) sample_index: u32,
) -> @location(0) vec4f {
  return vec4f(f32(level));
}
