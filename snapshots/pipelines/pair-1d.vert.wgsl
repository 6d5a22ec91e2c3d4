@group(0) @binding(0) var ramp: texture_2d<f32>;
@group(0) @binding(500) var ramp_sampler: sampler;

@vertex
fn main() -> @builtin(position) vec4f {
  return textureSampleLevel(ramp, ramp_sampler, vec2f(0.5f), 0f);
}
