enable draw_index;

@vertex
fn main(
  @builtin(vertex_index) vertex_index: u32,
  @builtin(draw_index) draw_index: u32,
) -> @builtin(position) vec4f {
  let gl_VertexIndex = i32(vertex_index);
  let gl_DrawID = i32(draw_index);
  return vec4f(vec2f(f32(gl_VertexIndex & 1i), f32(gl_VertexIndex >> 1u)) - 0.7f * f32(gl_DrawID), 0.25f, 1f);
}
