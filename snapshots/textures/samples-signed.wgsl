@group(2) @binding(0) var tex: texture_multisampled_2d<f32>;

@fragment
fn main() -> @location(0) vec4i {
  return vec4i(i32(textureNumSamples(tex)), 0i, 0i, 1i);
}
