@group(2) @binding(0) var tex: texture_storage_2d_array<r32float, read_write>;

@fragment
fn main() {
  textureStore(tex, vec3i(1i, 2i, 3i).xy, vec3i(1i, 2i, 3i).z, vec4f(1f, 2f, 3f, 4f));
}
