struct VertexOutput {
  @builtin(position) gl_Position: vec4f,
  @location(0) @interpolate(flat) bases: vec3i,
}

@vertex
fn main(@builtin(vertex_index) vertex_index: u32) -> VertexOutput {
  var out: VertexOutput;
  let gl_VertexIndex = i32(vertex_index);
  let gl_BaseVertex = 0i;
  let gl_BaseInstance = 0i;
  let gl_DrawID = 0i;
  let corner = gl_VertexIndex - gl_BaseVertex;
  out.gl_Position = vec4f(select(-0.8f, 0.9f, corner == 1i), select(-0.9f, 0.7f, corner == 2i), 0.5f, 1f);
  out.bases = vec3i(gl_BaseVertex, gl_BaseInstance, gl_DrawID);
  return out;
}
