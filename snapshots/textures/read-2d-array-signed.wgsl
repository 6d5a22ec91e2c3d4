@group(2) @binding(0) var tex: texture_storage_2d_array<r32float, read_write>;

@fragment
fn main() -> @location(0) vec4f {
  return textureLoad(tex, vec3i(1i, 2i, 3i).xy, vec3i(1i, 2i, 3i).z);
}
