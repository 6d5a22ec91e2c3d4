@group(0) @binding(2) var s: sampler;
@group(0) @binding(81) var material_33: texture_2d<f32>;

@fragment
fn main() -> @location(0) vec4f {
  return textureSample(material_33, s, vec2f(0f));
}
