@group(2) @binding(0) var tex: texture_storage_2d<r32float, write>;

@fragment
fn main() {
  textureStore(tex, vec2i(1i, 2i), vec4f(1f, 2f, 3f, 4f));
}
