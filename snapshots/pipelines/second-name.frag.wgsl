@group(0) @binding(0) var first: texture_2d<f32>;
@group(0) @binding(500) var first_sampler: sampler;

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
  return textureSample(first, first_sampler, uv) + textureSample(first, first_sampler, uv.yx);
}
