@group(2) @binding(0) var tex: texture_2d<f32>;
@group(2) @binding(1) var sampler_2_1: sampler;

@fragment
fn main() -> @location(0) vec4f {
  return textureSample(tex, sampler_2_1, vec2f(1f, 2f));
}
