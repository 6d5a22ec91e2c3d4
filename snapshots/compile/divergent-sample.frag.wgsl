diagnostic(off, derivative_uniformity);

@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var smp: sampler;

@fragment
fn main(
  @location(0) uv: vec2f,
  @location(1) @interpolate(flat) mode: i32,
) -> @location(0) vec4f {
  var colour = vec4f(0.125f);
  if mode == 1i {
    colour = textureSample(picture, smp, uv);
  }
  return colour;
}
