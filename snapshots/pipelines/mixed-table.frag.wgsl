struct Material {
  albedo: u32,
  shadow: u32,
}

@group(0) @binding(0) var table_0: texture_2d<f32>;
@group(0) @binding(1) var comparing: sampler_comparison;
@group(0) @binding(49) var table_1: texture_2d<f32>;
@group(0) @binding(450) var table_0_depth: texture_depth_2d;
@group(0) @binding(463) var table_1_depth: texture_depth_2d;
@group(0) @binding(999) var<uniform> push_constants: Material;

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
  var light: f32;
  switch push_constants.shadow % 2u {
    case 0u {
      light = textureSampleCompareLevel(table_0_depth, comparing, uv, 0.5f);
    }
    default {
      light = textureSampleCompareLevel(table_1_depth, comparing, uv, 0.5f);
    }
  }
  var temp: vec4f;
  switch push_constants.albedo % 2u {
    case 0u {
      temp = textureLoad(table_0, vec2i(1i), 0i);
    }
    default {
      temp = textureLoad(table_1, vec2i(1i), 0i);
    }
  }
  return temp * light;
}
