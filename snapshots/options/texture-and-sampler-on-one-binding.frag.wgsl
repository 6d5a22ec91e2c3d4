@group(0) @binding(3) var picture: texture_2d<f32>;
@group(0) @binding(503) var filtering: sampler;

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
  return textureSample(picture, filtering, uv);
}
