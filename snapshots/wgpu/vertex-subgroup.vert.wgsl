struct VertexOutput {
  @builtin(position) gl_Position: vec4f,
  @location(0) @interpolate(flat) isCovered: u32,
}

@vertex
fn main(@builtin(vertex_index) vertex_index: u32) -> VertexOutput {
  var out: VertexOutput;
  let gl_VertexIndex = i32(vertex_index);
  out.gl_Position = vec4f(f32(gl_VertexIndex & 1i), f32(gl_VertexIndex >> 1u), 0.5f, 1f);
  out.isCovered = u32(subgroupMax(gl_VertexIndex) >= gl_VertexIndex);
  return out;
}
