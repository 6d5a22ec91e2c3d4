@group(2) @binding(0) var tex: texture_storage_2d<rgba32float, read_write>;

@fragment
fn main() {
  let texel = textureLoad(tex, vec2u(1u, 2u));
  textureStore(tex, vec2u(1u, 2u), texel + texel);
}
