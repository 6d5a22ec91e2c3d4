@group(2) @binding(0) var tex: texture_storage_2d_array<r32float, read_write>;

@fragment
fn main() {
  textureStore(tex, vec3u(1u, 2u, 3u).xy, i32(vec3u(1u, 2u, 3u).z), vec4f(1f, 2f, 3f, 4f));
}
