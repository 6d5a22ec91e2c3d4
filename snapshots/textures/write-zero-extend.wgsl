@group(2) @binding(0) var tex: texture_storage_2d<rgba8uint, write>;

@fragment
fn main() {
  textureStore(tex, vec2i(1i, 2i), vec4u(1u, 2u, 3u, 4u));
}
