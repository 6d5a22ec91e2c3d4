@group(2) @binding(0) var tex: texture_depth_2d;
@group(2) @binding(1) var sampler_2_1: sampler_comparison;

@fragment
fn main() -> @location(0) vec4f {
  return vec4f(textureSampleCompareLevel(tex, sampler_2_1, vec3f(1f, 2f, 3f).xy, 1f), 0f, 0f, 1f);
}
