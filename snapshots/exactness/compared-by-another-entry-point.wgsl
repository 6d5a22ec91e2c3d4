@group(0) @binding(0) var t0: texture_2d<f32>;
@group(0) @binding(450) var t0_depth: texture_depth_2d;
@group(0) @binding(500) var t0_sampler: sampler;
@group(0) @binding(950) var t0_comparison: sampler_comparison;

@fragment
fn colour() -> @location(0) vec4f {
  return textureSample(t0, t0_sampler, vec2f(0.5f));
}

@fragment
fn shadow() -> @location(0) vec4f {
  return vec4f(textureSampleCompare(t0_depth, t0_comparison, vec2f(0.5f), 0.5f));
}
