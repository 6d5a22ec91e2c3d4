struct Counts {
  survivors: atomic<u32>,
}

@group(0) @binding(0) var<storage, read_write> counts: Counts;
var<private> demoted: bool;

fn check(v: f32, turn: i32, gl_FragCoord: vec4f, shade: vec4f) -> f32 {
  if spv_smod_i32(i32(gl_FragCoord.x) + 3i * i32(gl_FragCoord.y), 7i) == turn {
    demoted = true;
  }
  return v * 1.5f + shade.y;
}

@fragment
fn main(
  @location(0) shade: vec4f,
  @builtin(position) gl_FragCoord: vec4f,
) -> @location(0) vec4f {
  var v = shade.x;
  for (var turn = 0i; turn < 2i; turn++) {
    v = check(v, turn, gl_FragCoord, shade);
  }
  if !demoted {
    atomicAdd(&counts.survivors, 1u);
  }
  let color = vec4f(v, dpdxFine(v), dpdyFine(v), 1f);
  if demoted {
    discard;
  }
  return color;
}

fn spv_smod_i32(a: i32, b: i32) -> i32 {
  let rest = a % b;
  return select(rest, rest + b, (rest != i32()) & ((rest ^ b) < i32()));
}
