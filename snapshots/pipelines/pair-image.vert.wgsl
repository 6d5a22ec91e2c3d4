@group(0) @binding(0) var picture: texture_storage_2d<rgba8unorm, read>;

@vertex
fn main(@location(0) position: vec3f) -> @builtin(position) vec4f {
  return vec4f(position.xy * vec2f(vec2i(textureDimensions(picture))) / 16f, 0.5f, 1f);
}
