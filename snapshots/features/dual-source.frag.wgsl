enable dual_source_blending;

struct FragmentOutput {
  @location(0) @blend_src(0) color: vec4f,
  @location(0) @blend_src(1) factor: vec4f,
}

@fragment
fn main(@location(0) shade: vec4f) -> FragmentOutput {
  var out: FragmentOutput;
  out.color = shade;
  out.factor = abs(shade.wzyx) * 0.5f;
  return out;
}
