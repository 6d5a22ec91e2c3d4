@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(500) var picture_sampler: sampler;

@fragment
fn main(@builtin(position) gl_FragCoord: vec4f) -> @location(0) vec4f {
  let quotient = gl_FragCoord.xy / 32f;
  let base_size = vec2f(textureDimensions(picture));
  let footprint = max(length(dpdx(quotient) * base_size), length(dpdy(quotient) * base_size));
  let lod = log2(max(footprint, 1e-10f));
  return select(
    textureSample(picture, picture_sampler, quotient),
    textureSampleLevel(picture, picture_sampler, quotient, 1.5f),
    lod < 1.5f
  );
}
