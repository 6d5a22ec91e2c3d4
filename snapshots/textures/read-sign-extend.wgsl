@group(2) @binding(0) var tex: texture_storage_2d<rgba8sint, read>;

@fragment
fn main() -> @location(0) vec4u {
  return vec4u(textureLoad(tex, vec2i(1i, 2i)));
}
