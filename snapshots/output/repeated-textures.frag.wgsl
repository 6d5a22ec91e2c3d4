struct Material {
  base: u32,
  detail: u32,
}

@group(0) @binding(0) var layers_0: texture_2d<f32>;
@group(0) @binding(1) var<uniform> material: Material;
@group(0) @binding(49) var layers_1: texture_2d<f32>;
@group(0) @binding(50) var layers_2: texture_2d<f32>;
@group(0) @binding(51) var layers_3: texture_2d<f32>;
@group(0) @binding(500) var layers_0_sampler: sampler;
@group(0) @binding(549) var layers_1_sampler: sampler;
@group(0) @binding(550) var layers_2_sampler: sampler;
@group(0) @binding(551) var layers_3_sampler: sampler;

fn layers_sample(index: u32, coords: vec2f) -> vec4f {
  switch index {
    case 0u {
      return textureSample(layers_0, layers_0_sampler, coords);
    }
    case 1u {
      return textureSample(layers_1, layers_1_sampler, coords);
    }
    case 2u {
      return textureSample(layers_2, layers_2_sampler, coords);
    }
    default {
      return textureSample(layers_3, layers_3_sampler, coords);
    }
  }
}

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
  return layers_sample(material.base & 3u, uv) * layers_sample(material.detail & 3u, uv.yx);
}
