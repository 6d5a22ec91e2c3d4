struct FragmentOutput {
  @location(0) first: vec4f,
  @location(1) second: vec4f,
}

@fragment
fn main() -> FragmentOutput {
  discard;
  return FragmentOutput();
}
