struct DrawParameters {
  base_vertex: i32,
  base_instance: u32,
  draw_index: u32,
  view_index: u32,
}

@group(0) @binding(998) var<uniform> draw_parameters: DrawParameters;

@vertex
fn main(@builtin(vertex_index) vertex_index: u32) -> @builtin(position) vec4f {
  let gl_VertexIndex = i32(vertex_index);
  let gl_DrawID = i32(draw_parameters.draw_index);
  let gl_BaseInstance = i32(draw_parameters.base_instance);
  return vec4f(f32(gl_VertexIndex & 1i), f32(gl_VertexIndex >> 1u), 0.25f * f32(gl_DrawID + gl_BaseInstance), 1f);
}
