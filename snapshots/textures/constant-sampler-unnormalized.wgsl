@group(0) @binding(986) var nearest_sampler: sampler;
@group(2) @binding(0) var tex: texture_2d<f32>;

fn tex_sampled(coords: vec2f) -> vec4f {
  let size = vec2f(textureDimensions(tex));
  return textureSampleLevel(tex, nearest_sampler, (floor(coords) + 0.5f) / size, 0f);
}

@fragment
fn main() -> @location(0) vec4f {
  return tex_sampled(vec2f(1f, 2f));
}
