@group(0) @binding(0) var albedo: texture_2d<f32>;
@group(0) @binding(1) var shadow: texture_2d<f32>;
@group(0) @binding(2) var lin: sampler;
@group(0) @binding(3) var cmp: sampler_comparison;
@group(0) @binding(451) var shadow_depth: texture_depth_2d;
@group(0) @binding(488) var lin_non_filtering: sampler;

@fragment
fn main(@location(0) p: vec3f) -> @location(0) vec4f {
  let blockers = textureGather(0i, shadow, lin_non_filtering, p.xy);
  return textureSample(albedo, lin, p.xy) * textureSampleCompare(shadow_depth, cmp, p.xy, p.z) * blockers;
}
