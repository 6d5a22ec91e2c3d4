@group(2) @binding(0) var tex: texture_storage_1d<r32float, read_write>;

@fragment
fn main() {
  textureStore(tex, 1i, vec4f(1f, 2f, 3f, 4f));
}
