@group(0) @binding(0) var shadow: texture_depth_2d;
@group(0) @binding(500) var shadow_sampler: sampler_comparison;

@fragment
fn main(@location(0) uv: vec3f) -> @location(0) vec4f {
  return vec4f(textureSampleCompareLevel(shadow, shadow_sampler, uv.xy, uv.z));
}
