@group(2) @binding(0) var tex: texture_storage_2d_array<rgba32float, read>;

@fragment
fn main() -> @location(0) vec4i {
  return vec4i(vec3i(vec3u(textureDimensions(tex), textureNumLayers(tex))), 1i);
}
