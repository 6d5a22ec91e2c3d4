@group(0) @binding(0) var albedo: texture_2d<f32>;
@group(0) @binding(1) var ids: texture_2d<u32>;
@group(0) @binding(2) var common_sampler: sampler;
@group(0) @binding(488) var common_sampler_non_filtering: sampler;

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
  return textureSample(albedo, common_sampler, uv)
      + vec4f(textureGather(0i, ids, common_sampler_non_filtering, uv) & vec4u(3u));
}
