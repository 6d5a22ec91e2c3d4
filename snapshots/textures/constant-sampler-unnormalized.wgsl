@group(0) @binding(986) var nearest_sampler: sampler;
@group(2) @binding(0) var tex: texture_2d<f32>;

@fragment
fn main() -> @location(0) vec4f {
  return textureSampleLevel(tex, nearest_sampler, vec2f(1f, 2f) / vec2f(textureDimensions(tex)), 0f);
}
