@group(2) @binding(0) var tex: texture_multisampled_2d<f32>;

@fragment
fn main() -> @location(0) i32 {
  return i32(textureNumSamples(tex));
}
