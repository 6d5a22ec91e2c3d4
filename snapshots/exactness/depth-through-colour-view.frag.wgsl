@group(0) @binding(0) var depths: texture_2d<f32>;
@group(0) @binding(1) var plain: sampler;
@group(0) @binding(2) var comparing: sampler_comparison;
@group(0) @binding(450) var depths_depth: texture_depth_2d;

@fragment
fn main(@location(0) uv: vec3f) -> @location(0) vec4f {
  return vec4f(textureSample(depths, plain, uv.xy).x, 0f, 0f, 1f)
      + textureSampleCompare(depths_depth, comparing, uv.xy, uv.z) + 1f;
}
