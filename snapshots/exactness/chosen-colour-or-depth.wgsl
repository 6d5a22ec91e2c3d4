@group(0) @binding(0) var albedo: texture_2d<f32>;
@group(0) @binding(1) var shadow: texture_2d<f32>;
@group(0) @binding(2) var lin: sampler;
@group(0) @binding(3) var cmp: sampler_comparison;
@group(0) @binding(450) var albedo_depth: texture_depth_2d;
@group(0) @binding(451) var shadow_depth: texture_depth_2d;

fn func(argument: bool) -> u32 {
  if argument {
    return 2u;
  }
  return 1u;
}

@fragment
fn main(@location(0) location0: vec2f) -> @location(0) vec4f {
  var temp: vec4f;
  switch func(false) | 0x30000u {
    case 0x30001u {
      temp = textureSampleLevel(albedo, lin, vec2f(0.3f), 0f);
    }
    default {
      temp = textureSampleLevel(shadow, lin, vec2f(0.3f), 0f);
    }
  }
  return temp
      * select(
        textureSampleCompare(albedo_depth, cmp, location0, 0.5f),
        textureSampleCompare(shadow_depth, cmp, location0, 0.5f),
        (func(true) | 0x40000u) == 0x40002u
      );
}
