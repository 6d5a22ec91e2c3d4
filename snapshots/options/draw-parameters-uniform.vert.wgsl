struct DrawParameters {
  base_vertex: i32,
  base_instance: u32,
  draw_index: u32,
  view_index: u32,
}

struct VertexOutput {
  @builtin(position) gl_Position: vec4f,
  @location(0) @interpolate(flat) bases: vec3i,
}

@group(1) @binding(2) var<uniform> draw_parameters: DrawParameters;

@vertex
fn main(@builtin(vertex_index) vertex_index: u32) -> VertexOutput {
  var out: VertexOutput;
  let gl_VertexIndex = i32(vertex_index);
  let gl_BaseVertex = draw_parameters.base_vertex;
  let gl_BaseInstance = i32(draw_parameters.base_instance);
  let gl_DrawID = i32(draw_parameters.draw_index);
  let corner = gl_VertexIndex - gl_BaseVertex;
  out.gl_Position = vec4f(select(-0.8f, 0.9f, corner == 1i), select(-0.9f, 0.7f, corner == 2i), 0.5f, 1f);
  out.bases = vec3i(gl_BaseVertex, gl_BaseInstance, gl_DrawID);
  return out;
}
