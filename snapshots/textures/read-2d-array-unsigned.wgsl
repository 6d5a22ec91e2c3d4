@group(2) @binding(0) var tex: texture_storage_2d_array<r32float, read_write>;

@fragment
fn main() -> @location(0) vec4f {
  return textureLoad(tex, vec3u(1u, 2u, 3u).xy, i32(vec3u(1u, 2u, 3u).z));
}
