@id(0) override IS_SHADOW: bool = false;

@group(0) @binding(0) var slot: texture_2d<f32>;
@group(0) @binding(1) var plain: sampler;
@group(0) @binding(2) var comparing: sampler_comparison;
@group(0) @binding(450) var slot_depth: texture_depth_2d;

@fragment
fn main(@location(0) uv: vec3f) -> @location(0) vec4f {
  var colour: vec4f;
  if IS_SHADOW {
    colour = vec4f(textureSampleCompare(slot_depth, comparing, uv.xy, uv.z));
  } else {
    colour = textureSample(slot, plain, uv.xy);
  }
  return colour;
}
