@group(0) @binding(2) var s: sampler;
@group(0) @binding(81) var height_1: texture_2d<f32>;

@vertex
fn main() -> @builtin(position) vec4f {
  return textureSampleLevel(height_1, s, vec2f(0f), 0f);
}
