@group(2) @binding(0) var tex: texture_2d<f32>;
@group(2) @binding(1) var sampler_2_1: sampler;
@group(2) @binding(450) var tex_depth: texture_depth_2d;
@group(2) @binding(951) var sampler_2_1_1: sampler_comparison;

@fragment
fn main() -> @location(0) vec4f {
  return vec4f(textureSample(tex, sampler_2_1, vec2f(1f, 2f)).x, 0f, 0f, 1f)
      * textureSampleCompare(tex_depth, sampler_2_1_1, vec2f(1f, 2f), 1f);
}
