struct DrawParameters {
  base_vertex: i32,
  base_instance: u32,
  draw_index: u32,
  view_index: u32,
}

struct VertexOutput {
  @builtin(position) gl_Position: vec4f,
  @location(0) @interpolate(flat) indices: vec4i,
  @location(1) @interpolate(flat) draw: i32,
}

@group(0) @binding(998) var<uniform> draw_parameters: DrawParameters;

@vertex
fn main(
  @builtin(vertex_index) vertex_index: u32,
  @builtin(instance_index) instance_index: u32,
) -> VertexOutput {
  var out: VertexOutput;
  let gl_VertexIndex = i32(vertex_index);
  let gl_BaseVertex = draw_parameters.base_vertex;
  let gl_InstanceIndex = i32(instance_index);
  let gl_BaseInstance = i32(draw_parameters.base_instance);
  let gl_DrawID = i32(draw_parameters.draw_index);
  let corner = spv_smod_i32(gl_VertexIndex - gl_BaseVertex, 3i);
  out.gl_Position = vec4f(select(-0.8f, 0.9f, corner == 1i), select(-0.9f, 0.7f, corner == 2i), 0.5f, 1f);
  out.indices = vec4i(gl_VertexIndex, gl_InstanceIndex, gl_BaseVertex, gl_BaseInstance);
  out.draw = gl_DrawID;
  return out;
}

fn spv_smod_i32(a: i32, b: i32) -> i32 {
  let rest = a % b;
  return select(rest, rest + b, (rest != i32()) & ((rest ^ b) < i32()));
}
