struct Push {
  turn: mat2x2f,
  shifts_0: vec2f,
  shifts_1: vec2f,
}

var<immediate> push: Push;

@vertex
fn main(
  @location(0) position: vec4f,
  @builtin(vertex_index) vertex_index: u32,
) -> @builtin(position) vec4f {
  let gl_VertexIndex = i32(vertex_index);
  return vec4f(
    push.turn * position.xy + array(push.shifts_0, push.shifts_1)[spv_smod_i32(gl_VertexIndex, 2i)] * 0.25f, 0.5f, 1f
  );
}

fn spv_smod_i32(a: i32, b: i32) -> i32 {
  let rest = a % b;
  return select(rest, rest + b, (rest != i32()) & ((rest ^ b) < i32()));
}
