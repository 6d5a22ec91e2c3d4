@group(0) @binding(0) var t: texture_depth_2d;
@group(0) @binding(951) var s_comparison: sampler_comparison;

@fragment
fn main(@location(0) uv: vec3f) -> @location(0) vec4f {
  return vec4f(textureSampleCompare(t, s_comparison, uv.xy, uv.z));
}
