@group(0) @binding(0) var shared_sampler: sampler_comparison;
@group(0) @binding(2) var shadow: texture_depth_2d;

@fragment
fn main(@location(0) light: vec3f) -> @location(0) vec4f {
  let colour = vec4f(textureSampleCompare(shadow, shared_sampler, light.xy, light.z));
  return colour;
}
