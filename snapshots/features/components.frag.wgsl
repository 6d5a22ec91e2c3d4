struct FragmentOutput {
  @location(0) color: vec4f,
  @location(1) ids: vec4i,
}

@fragment
fn main(
  @location(0) first: vec4f,
  @location(1) upper: vec4f,
  @location(2) @interpolate(flat) low: vec4i,
  @location(3) pairs_0: vec3f,
  @location(4) pairs_1: vec3f,
  @builtin(position) gl_FragCoord: vec4f,
) -> FragmentOutput {
  let first_1 = first.x;
  let rest = first.yzw;
  let upper_1 = upper.zw;
  let low_1 = low.x;
  let high = low.w;
  var pairs = array(pairs_0.xy, pairs_1.xy);
  var singles = array(pairs_0.z, pairs_1.z);
  let i = spv_smod_i32(i32(gl_FragCoord.x), 2i);
  let color = rest + vec3f(upper_1, first_1);
  let alpha = pairs[i].y + 2f * singles[1i - i];
  let ids = vec2i(high, low_1);
  var out: FragmentOutput;
  out.color = vec4f(color, alpha);
  out.ids = vec4i(ids, 0i, 1i);
  return out;
}

fn spv_smod_i32(a: i32, b: i32) -> i32 {
  let rest = a % b;
  return select(rest, rest + b, (rest != i32()) & ((rest ^ b) < i32()));
}
