@group(2) @binding(0) var tex: texture_multisampled_2d<f32>;

@fragment
fn main() -> @location(0) vec4f {
  return textureLoad(tex, vec2i(1i, 2i), 3u);
}
