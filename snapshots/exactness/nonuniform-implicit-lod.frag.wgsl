@group(0) @binding(0) var t_0: texture_2d<f32>;
@group(0) @binding(49) var t_1: texture_2d<f32>;
@group(0) @binding(500) var t_0_sampler: sampler;
@group(0) @binding(549) var t_1_sampler: sampler;

@fragment
fn main(
  @location(0) uv: vec2f,
  @builtin(position) gl_FragCoord: vec4f,
) -> @location(0) vec4f {
  let i = i32(gl_FragCoord.x) & 1i;
  let product = uv * 8f;
  let vector = dpdxCoarse(product);
  let vector_1 = dpdyCoarse(product);
  switch u32(i) {
    case 0u {
      return textureSampleGrad(t_0, t_0_sampler, product, vector, vector_1);
    }
    default {
      return textureSampleGrad(t_1, t_1_sampler, product, vector, vector_1);
    }
  }
}
