diagnostic(off, derivative_uniformity);

struct FragmentOutput {
  @location(0) color: vec4f,
  @location(1) fine: vec4f,
  @location(2) coarse: vec4f,
}

@fragment
fn main(
  @location(0) shade: vec4f,
  @builtin(position) gl_FragCoord: vec4f,
) -> FragmentOutput {
  var out: FragmentOutput;
  let v = shade.xy * gl_FragCoord.yx;
  out.fine = vec4f(dpdxFine(v.x), dpdyFine(v.x), fwidthFine(v));
  let flat_slope = vec2f(3f, -2f) * gl_FragCoord.x + vec2f(-5f, 0.5f) * gl_FragCoord.y;
  out.coarse = vec4f(dpdxCoarse(flat_slope.x), dpdyCoarse(flat_slope.y), fwidthCoarse(flat_slope));
  out.color = shade;
  if gl_FragCoord.x < 8f {
    out.color = vec4f(dpdx(flat_slope), dpdy(flat_slope.x), fwidth(flat_slope.y));
  }
  return out;
}
