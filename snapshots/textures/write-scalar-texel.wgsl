@group(2) @binding(0) var tex: texture_storage_2d<r32uint, write>;

@fragment
fn main() {
  textureStore(tex, vec2i(1i, 2i), vec4u(3u, 0u, 0u, 0u));
}
