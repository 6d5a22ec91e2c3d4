@group(0) @binding(0) var ramp: texture_2d<f32>;
@group(0) @binding(500) var ramp_sampler: sampler;

@fragment
fn main(@builtin(position) gl_FragCoord: vec4f) -> @location(0) vec4f {
  return textureSample(ramp, ramp_sampler, vec2f(gl_FragCoord.x, 0.5f));
}
