@vertex
fn main(
  @builtin(vertex_index) vertex_index: u32,
  @builtin(view_index) view_index: u32,
) -> @builtin(position) vec4f {
  let gl_VertexIndex = i32(vertex_index);
  let gl_ViewIndex = i32(view_index);
  return vec4f(vec2f(f32(gl_VertexIndex & 1i), f32(gl_VertexIndex >> 1u)) - 0.7f * f32(gl_ViewIndex), 0.5f, 1f);
}
