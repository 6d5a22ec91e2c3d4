struct FragmentOutput {
  @location(0) biased: vec4f,
  @location(1) projected: vec4f,
  @location(2) layered: vec4f,
}

@group(0) @binding(0) var pictures_0: texture_2d<f32>;
@group(0) @binding(1) var sheets: texture_2d_array<f32>;
@group(0) @binding(2) var samplers_0: sampler;
@group(0) @binding(49) var pictures_1: texture_2d<f32>;
@group(0) @binding(113) var samplers_1: sampler;
@group(0) @binding(500) var pictures_0_sampler: sampler;
@group(0) @binding(549) var pictures_1_sampler: sampler;

@fragment
fn main(@builtin(position) gl_FragCoord: vec4f) -> FragmentOutput {
  var out: FragmentOutput;
  let i = i32(gl_FragCoord.x) & 1i;
  let uv = gl_FragCoord.xy * 0.125f;
  let value = exp2(spv_runtime_f32(1f));
  let product = dpdxCoarse(uv) * value;
  let product_1 = dpdyCoarse(uv) * value;
  var temp: vec4f;
  switch u32(i) {
    case 0u {
      temp = textureSampleGrad(pictures_0, pictures_0_sampler, uv, product, product_1);
    }
    default {
      temp = textureSampleGrad(pictures_1, pictures_1_sampler, uv, product, product_1);
    }
  }
  out.biased = temp;
  let quotient = uv / 0.5f;
  let vector = dpdxCoarse(quotient);
  let vector_1 = dpdyCoarse(quotient);
  var temp_1: vec4f;
  switch u32(i) {
    case 0u {
      temp_1 = textureSampleGrad(pictures_0, pictures_0_sampler, quotient, vector, vector_1);
    }
    default {
      temp_1 = textureSampleGrad(pictures_1, pictures_1_sampler, quotient, vector, vector_1);
    }
  }
  out.projected = temp_1;
  let vector_2 = dpdxCoarse(uv);
  let vector_3 = dpdyCoarse(uv);
  var temp_2: vec4f;
  switch u32(i) {
    case 0u {
      temp_2 = textureSampleGrad(sheets, samplers_0, uv, 1i, vector_2, vector_3);
    }
    default {
      temp_2 = textureSampleGrad(sheets, samplers_1, uv, 1i, vector_2, vector_3);
    }
  }
  out.layered = temp_2;
  return out;
}

fn spv_runtime_f32(x: f32) -> f32 {
  return x;
}
