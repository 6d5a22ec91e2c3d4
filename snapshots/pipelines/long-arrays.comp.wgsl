struct B {
  i: i32,
  result: vec4f,
}

@group(0) @binding(0) var a_0: texture_2d<f32>;
@group(0) @binding(1) var b_1: texture_2d<f32>;
@group(0) @binding(2) var s: sampler;
@group(0) @binding(3) var<storage, read_write> b: B;
@group(0) @binding(49) var a_1: texture_2d<f32>;
@group(0) @binding(50) var a_2: texture_2d<f32>;
@group(0) @binding(51) var a_3: texture_2d<f32>;
@group(0) @binding(52) var a_4: texture_2d<f32>;
@group(0) @binding(53) var a_5: texture_2d<f32>;
@group(0) @binding(54) var a_6: texture_2d<f32>;
@group(0) @binding(55) var a_7: texture_2d<f32>;
@group(0) @binding(56) var a_8: texture_2d<f32>;
@group(0) @binding(57) var a_9: texture_2d<f32>;
@group(0) @binding(58) var a_10: texture_2d<f32>;
@group(0) @binding(59) var a_11: texture_2d<f32>;
@group(0) @binding(60) var a_12: texture_2d<f32>;
@group(0) @binding(61) var a_13: texture_2d<f32>;
@group(0) @binding(62) var a_14: texture_2d<f32>;
@group(0) @binding(63) var a_15: texture_2d<f32>;
@group(0) @binding(64) var a_16: texture_2d<f32>;
@group(0) @binding(65) var a_17: texture_2d<f32>;
@group(0) @binding(66) var a_18: texture_2d<f32>;
@group(0) @binding(67) var a_19: texture_2d<f32>;
@group(0) @binding(68) var a_20: texture_2d<f32>;
@group(0) @binding(69) var a_21: texture_2d<f32>;
@group(0) @binding(70) var a_22: texture_2d<f32>;
@group(0) @binding(71) var a_23: texture_2d<f32>;
@group(0) @binding(72) var a_24: texture_2d<f32>;
@group(0) @binding(73) var a_25: texture_2d<f32>;
@group(0) @binding(74) var a_26: texture_2d<f32>;
@group(0) @binding(75) var a_27: texture_2d<f32>;
@group(0) @binding(76) var a_28: texture_2d<f32>;
@group(0) @binding(77) var a_29: texture_2d<f32>;
@group(0) @binding(78) var a_30: texture_2d<f32>;
@group(0) @binding(79) var a_31: texture_2d<f32>;
@group(0) @binding(80) var a_32: texture_2d<f32>;
@group(0) @binding(81) var a_33: texture_2d<f32>;

@compute @workgroup_size(1)
fn main() {
  var temp: vec4f;
  switch u32(b.i) {
    case 0u {
      temp = textureSampleLevel(a_0, s, vec2f(0f), 0f);
    }
    case 1u {
      temp = textureSampleLevel(a_1, s, vec2f(0f), 0f);
    }
    case 2u {
      temp = textureSampleLevel(a_2, s, vec2f(0f), 0f);
    }
    case 3u {
      temp = textureSampleLevel(a_3, s, vec2f(0f), 0f);
    }
    case 4u {
      temp = textureSampleLevel(a_4, s, vec2f(0f), 0f);
    }
    case 5u {
      temp = textureSampleLevel(a_5, s, vec2f(0f), 0f);
    }
    case 6u {
      temp = textureSampleLevel(a_6, s, vec2f(0f), 0f);
    }
    case 7u {
      temp = textureSampleLevel(a_7, s, vec2f(0f), 0f);
    }
    case 8u {
      temp = textureSampleLevel(a_8, s, vec2f(0f), 0f);
    }
    case 9u {
      temp = textureSampleLevel(a_9, s, vec2f(0f), 0f);
    }
    case 10u {
      temp = textureSampleLevel(a_10, s, vec2f(0f), 0f);
    }
    case 11u {
      temp = textureSampleLevel(a_11, s, vec2f(0f), 0f);
    }
    case 12u {
      temp = textureSampleLevel(a_12, s, vec2f(0f), 0f);
    }
    case 13u {
      temp = textureSampleLevel(a_13, s, vec2f(0f), 0f);
    }
    case 14u {
      temp = textureSampleLevel(a_14, s, vec2f(0f), 0f);
    }
    case 15u {
      temp = textureSampleLevel(a_15, s, vec2f(0f), 0f);
    }
    case 16u {
      temp = textureSampleLevel(a_16, s, vec2f(0f), 0f);
    }
    case 17u {
      temp = textureSampleLevel(a_17, s, vec2f(0f), 0f);
    }
    case 18u {
      temp = textureSampleLevel(a_18, s, vec2f(0f), 0f);
    }
    case 19u {
      temp = textureSampleLevel(a_19, s, vec2f(0f), 0f);
    }
    case 20u {
      temp = textureSampleLevel(a_20, s, vec2f(0f), 0f);
    }
    case 21u {
      temp = textureSampleLevel(a_21, s, vec2f(0f), 0f);
    }
    case 22u {
      temp = textureSampleLevel(a_22, s, vec2f(0f), 0f);
    }
    case 23u {
      temp = textureSampleLevel(a_23, s, vec2f(0f), 0f);
    }
    case 24u {
      temp = textureSampleLevel(a_24, s, vec2f(0f), 0f);
    }
    case 25u {
      temp = textureSampleLevel(a_25, s, vec2f(0f), 0f);
    }
    case 26u {
      temp = textureSampleLevel(a_26, s, vec2f(0f), 0f);
    }
    case 27u {
      temp = textureSampleLevel(a_27, s, vec2f(0f), 0f);
    }
    case 28u {
      temp = textureSampleLevel(a_28, s, vec2f(0f), 0f);
    }
    case 29u {
      temp = textureSampleLevel(a_29, s, vec2f(0f), 0f);
    }
    case 30u {
      temp = textureSampleLevel(a_30, s, vec2f(0f), 0f);
    }
    case 31u {
      temp = textureSampleLevel(a_31, s, vec2f(0f), 0f);
    }
    case 32u {
      temp = textureSampleLevel(a_32, s, vec2f(0f), 0f);
    }
    default {
      temp = textureSampleLevel(a_33, s, vec2f(0f), 0f);
    }
  }
  b.result = temp + textureSampleLevel(b_1, s, vec2f(0f), 0f);
}
