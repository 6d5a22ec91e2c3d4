struct FragmentOutput {
  @builtin(sample_mask) gl_SampleMask: u32,
  @location(0) color: vec4f,
}

@fragment
fn main(
  @location(0) shade: vec4f,
  @builtin(sample_mask) sample_mask: u32,
  @builtin(position) gl_FragCoord: vec4f,
) -> FragmentOutput {
  var out: FragmentOutput;
  let gl_SampleMaskIn = array(i32(sample_mask));
  out.color = vec4f(shade.xyz, f32(gl_SampleMaskIn[0]));
  var gl_SampleMask: array<i32, 1>;
  gl_SampleMask[0] = select(gl_SampleMaskIn[0], -2i, spv_smod_i32(i32(gl_FragCoord.x), 3i) == 0i);
  out.gl_SampleMask = u32(gl_SampleMask[0]);
  return out;
}

fn spv_smod_i32(a: i32, b: i32) -> i32 {
  let rest = a % b;
  return select(rest, rest + b, (rest != i32()) & ((rest ^ b) < i32()));
}
