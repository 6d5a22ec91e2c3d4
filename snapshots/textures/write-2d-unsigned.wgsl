@group(2) @binding(0) var tex: texture_storage_2d<r32float, read_write>;

@fragment
fn main() {
  textureStore(tex, vec2u(1u, 2u), vec4f(1f, 2f, 3f, 4f));
}
