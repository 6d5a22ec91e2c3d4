@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(500) var picture_sampler: sampler;

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
  var colour = textureSample(picture, picture_sampler, uv);
  if colour.w < 0.5f {
    discard;
  }
  colour += textureSampleLevel(picture, picture_sampler, uv, 1f);
  return colour;
}
