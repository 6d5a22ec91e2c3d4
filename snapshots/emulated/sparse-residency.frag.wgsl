@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(500) var picture_sampler: sampler;

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
  let texel = textureSample(picture, picture_sampler, uv);
  return select(vec4f(0f), texel, vec4<bool>(true));
}
