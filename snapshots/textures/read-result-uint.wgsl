@group(2) @binding(0) var tex: texture_storage_2d<rgba32uint, read_write>;

@fragment
fn main() -> @location(0) vec4u {
  return textureLoad(tex, vec2i(1i, 2i));
}
