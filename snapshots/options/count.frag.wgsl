struct Tint {
  tint: vec4f,
}

@group(0) @binding(1) var pictures_0: texture_2d<f32>;
@group(0) @binding(2) var<storage> tints_0: Tint;
@group(0) @binding(81) var pictures_1: texture_2d<f32>;
@group(0) @binding(82) var pictures_2: texture_2d<f32>;
@group(0) @binding(113) var<storage> tints_1: Tint;

@fragment
fn main(@location(0) @interpolate(flat) choice: u32) -> @location(0) vec4f {
  var temp: vec4f;
  switch choice % 3u {
    case 0u {
      temp = textureLoad(pictures_0, vec2i(1i), 0i);
    }
    case 1u {
      temp = textureLoad(pictures_1, vec2i(1i), 0i);
    }
    default {
      temp = textureLoad(pictures_2, vec2i(1i), 0i);
    }
  }
  var temp_1: vec4f;
  switch choice % 2u {
    case 0u {
      temp_1 = tints_0.tint;
    }
    default {
      temp_1 = tints_1.tint;
    }
  }
  return temp * temp_1;
}
