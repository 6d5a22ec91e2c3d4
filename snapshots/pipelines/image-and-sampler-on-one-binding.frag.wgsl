@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(500) var edges: sampler;

@fragment
fn main(@builtin(position) gl_FragCoord: vec4f) -> @location(0) vec4f {
  return textureSample(picture, edges, gl_FragCoord.xy / 24f);
}
