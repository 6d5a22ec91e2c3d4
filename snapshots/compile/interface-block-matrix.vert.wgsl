struct VertexOutput {
  @builtin(position) gl_Position: vec4f,
  @location(0) surface_basis_0: vec2f,
  @location(1) surface_basis_1: vec2f,
  @location(2) surface_weights_0: f32,
  @location(3) surface_weights_1: f32,
  @location(4) @interpolate(flat) corner: i32,
}

struct Surface {
  basis: mat2x2f,
  weights: array<f32, 2>,
}

@vertex
fn main(
  @location(0) pos: vec3f,
  @location(1) model_0: vec4f,
  @location(2) model_1: vec4f,
  @location(3) model_2: vec4f,
  @location(4) model_3: vec4f,
  @builtin(vertex_index) vertex_index: u32,
) -> VertexOutput {
  var out: VertexOutput;
  let model = mat4x4f(model_0, model_1, model_2, model_3);
  let gl_VertexIndex = i32(vertex_index);
  out.gl_Position = model * vec4f(pos, 1f);
  var surface: Surface;
  surface.basis = mat2x2f(model[0].xy, model[1].xy);
  surface.weights[0] = pos.x;
  surface.weights[1] = pos.y;
  out.corner = gl_VertexIndex;
  out.surface_basis_0 = surface.basis[0];
  out.surface_basis_1 = surface.basis[1];
  out.surface_weights_0 = surface.weights[0];
  out.surface_weights_1 = surface.weights[1];
  return out;
}
