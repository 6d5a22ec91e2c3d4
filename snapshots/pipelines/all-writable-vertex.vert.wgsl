struct Corners {
  corners: array<vec4f>,
}

@group(0) @binding(0) var<storage> corners: Corners;

@vertex
fn main(@builtin(vertex_index) vertex_index: u32) -> @builtin(position) vec4f {
  let gl_VertexIndex = i32(vertex_index);
  return corners.corners[gl_VertexIndex];
}
