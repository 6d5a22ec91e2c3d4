@group(2) @binding(0) var tex: texture_storage_2d<r32float, read_write>;

@fragment
fn main() -> @location(0) vec4f {
  return textureLoad(tex, vec2u(1u, 2u));
}
