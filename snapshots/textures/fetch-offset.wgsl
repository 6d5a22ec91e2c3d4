@group(2) @binding(0) var tex: texture_2d<f32>;

@fragment
fn main() -> @location(0) vec4f {
  return textureLoad(tex, vec2u(2u, 4u), 1u);
}
