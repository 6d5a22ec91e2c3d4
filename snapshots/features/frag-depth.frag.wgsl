struct FragmentOutput {
  @builtin(frag_depth) gl_FragDepth: f32,
  @location(0) color: vec4f,
}

var<private> gl_FragDepth: f32;

fn push_back(share: f32, gl_FragCoord: vec4f) {
  gl_FragDepth = mix(gl_FragCoord.z, 0.95f, share);
}

@fragment
fn main(
  @location(0) shade: vec4f,
  @builtin(position) gl_FragCoord: vec4f,
) -> FragmentOutput {
  var out: FragmentOutput;
  push_back(0.25f, gl_FragCoord);
  out.color = vec4f(shade.xyz, gl_FragDepth);
  if !(gl_FragCoord.x < 9f) {
    push_back(0.75f, gl_FragCoord);
  }
  out.gl_FragDepth = gl_FragDepth;
  return out;
}
