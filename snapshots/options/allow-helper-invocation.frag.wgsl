@fragment
fn main(
  @builtin(position) gl_FragCoord: vec4f,
  @builtin(sample_mask) sample_mask: u32,
) -> @location(0) vec4f {
  let gl_HelperInvocation = sample_mask == 0u;
  var demoted: bool;
  if spv_smod_i32(i32(gl_FragCoord.x), 2i) == 1i {
    demoted = true;
  }
  let colour = vec4f(dpdxFine(f32(gl_HelperInvocation || demoted)), f32(gl_HelperInvocation || demoted), 0f, 1f);
  if demoted {
    discard;
  }
  return colour;
}

fn spv_smod_i32(a: i32, b: i32) -> i32 {
  let rest = a % b;
  return select(rest, rest + b, (rest != i32()) & ((rest ^ b) < i32()));
}
