@group(0) @binding(0) var picture: texture_storage_2d<rgba8unorm, read>;

@fragment
fn main(@builtin(position) gl_FragCoord: vec4f) -> @location(0) vec4f {
  return textureLoad(picture, vec2i(gl_FragCoord.xy) & vec2i(3i));
}
