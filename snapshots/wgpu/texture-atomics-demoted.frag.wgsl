@group(0) @binding(0) var counts: texture_storage_2d<r32uint, atomic>;

@fragment
fn main(
  @location(0) uv: vec2f,
  @builtin(position) gl_FragCoord: vec4f,
) -> @location(0) vec4f {
  var demoted: bool;
  if spv_smod_i32(i32(gl_FragCoord.x), 3i) == 0i {
    demoted = true;
  }
  if !demoted {
    textureAtomicAdd(counts, vec2i(gl_FragCoord.xy), 7u);
  }
  let colour = vec4f(dpdx(uv), 0f, 1f);
  if demoted {
    discard;
  }
  return colour;
}

fn spv_smod_i32(a: i32, b: i32) -> i32 {
  let rest = a % b;
  return select(rest, rest + b, (rest != i32()) & ((rest ^ b) < i32()));
}
