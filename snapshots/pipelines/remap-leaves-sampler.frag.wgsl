@group(1) @binding(7) var t: texture_2d<f32>;
@group(1) @binding(507) var t_sampler: sampler;

@fragment
fn main() -> @location(0) vec4f {
  return textureSample(t, t_sampler, vec2f(0.5f));
}
