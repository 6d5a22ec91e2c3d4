struct FragmentOutput {
  @location(0) coverage: vec4f,
  @location(1) id: vec4u,
  @location(2) motion: vec4i,
  @location(3) normal: vec4f,
}

@fragment
fn main(@builtin(position) gl_FragCoord: vec4f) -> FragmentOutput {
  let coverage = gl_FragCoord.x;
  let id = u32(gl_FragCoord.y);
  let motion = -vec2i(gl_FragCoord.xy);
  let normal = gl_FragCoord.yx;
  let roughness = 0.5f;
  var out: FragmentOutput;
  out.coverage = vec4f(coverage, 0f, 0f, 1f);
  out.id = vec4u(id, 0u, 0u, 1u);
  out.motion = vec4i(motion, 0i, 1i);
  out.normal = vec4f(normal, roughness, 1f);
  return out;
}
