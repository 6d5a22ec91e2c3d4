@group(2) @binding(0) var tex: texture_2d<i32>;

@fragment
fn main() -> @location(0) vec4i {
  return textureLoad(tex, vec2u(1u, 2u), 0i);
}
