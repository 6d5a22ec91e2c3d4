@fragment
fn main(
  @location(0) @interpolate(perspective, sample) shade: f32,
  @builtin(position) gl_FragCoord: vec4f,
) -> @location(0) vec4f {
  return vec4f(fract(gl_FragCoord.xy), shade, 1f);
}
