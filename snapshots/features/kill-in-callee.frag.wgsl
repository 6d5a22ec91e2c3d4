struct Counts {
  before: atomic<u32>,
  after: atomic<u32>,
}

@group(0) @binding(0) var<storage, read_write> counts: Counts;
var<private> discarded: bool;

fn check(v: f32, turn: i32, gl_FragCoord: vec4f) -> f32 {
  if spv_smod_i32(i32(gl_FragCoord.x) + 3i * i32(gl_FragCoord.y), 7i) == turn {
    discard;
    discarded = true;
    return 0f;
  }
  return 0.5f * v + 0.25f;
}

fn run(v: f32, gl_FragCoord: vec4f, shade: vec4f) -> f32 {
  var v_1 = v;
  for (var turn = 0i; turn < 3i; turn++) {
    switch spv_smod_i32(turn, 2i) {
      case 0i {
        let result = check(v_1, turn, gl_FragCoord);
        if discarded {
          return 0f;
        }
        v_1 = result;
      }
      default {
        let result = check(shade.y, turn, gl_FragCoord);
        if discarded {
          return 0f;
        }
        v_1 += result;
      }
    }
  }
  return v_1;
}

@fragment
fn main(
  @location(0) shade: vec4f,
  @builtin(position) gl_FragCoord: vec4f,
) -> @location(0) vec4f {
  atomicAdd(&counts.before, 1u);
  var color = shade;
  let result = run(shade.x, gl_FragCoord, shade);
  if discarded {
    return vec4f(0f);
  }
  color.x = result;
  atomicAdd(&counts.after, 1u);
  return color;
}

fn spv_smod_i32(a: i32, b: i32) -> i32 {
  let rest = a % b;
  return select(rest, rest + b, (rest != i32()) & ((rest ^ b) < i32()));
}
