enable subgroups;

@fragment
fn main(
  @location(0) shade: vec4f,
  @builtin(position) gl_FragCoord: vec4f,
) -> @location(0) vec4f {
  let p = gl_FragCoord.xy;
  return vec4f(quadSwapX(p.x), quadSwapY(p.y), quadBroadcast(shade.xy, 3u));
}
