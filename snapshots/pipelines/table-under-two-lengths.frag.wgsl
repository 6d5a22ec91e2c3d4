struct Material {
  index: u32,
}

@group(0) @binding(0) var by_index_0: texture_2d<f32>;
@group(0) @binding(49) var by_index_1: texture_2d<f32>;
@group(0) @binding(50) var by_index_2: texture_2d<f32>;
@group(0) @binding(500) var by_index_0_sampler: sampler;
@group(0) @binding(549) var by_index_1_sampler: sampler;
@group(0) @binding(550) var by_index_2_sampler: sampler;
@group(0) @binding(999) var<uniform> push_constants: Material;

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
  var temp: vec4f;
  switch push_constants.index % 3u {
    case 0u {
      temp = textureSample(by_index_0, by_index_0_sampler, uv);
    }
    case 1u {
      temp = textureSample(by_index_1, by_index_1_sampler, uv);
    }
    default {
      temp = textureSample(by_index_2, by_index_2_sampler, uv);
    }
  }
  return temp * textureSample(by_index_1, by_index_1_sampler, uv);
}
