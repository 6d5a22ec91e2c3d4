@group(2) @binding(0) var tex_0: texture_depth_2d;
@group(2) @binding(1) var sampler_2_1: sampler_comparison;
@group(2) @binding(49) var tex_1: texture_2d<f32>;

@fragment
fn main() -> @location(0) vec4f {
  return textureLoad(tex_1, vec2i(1i, 2i), 0i) * textureSampleCompare(tex_0, sampler_2_1, vec2f(1f, 2f), 1f);
}
