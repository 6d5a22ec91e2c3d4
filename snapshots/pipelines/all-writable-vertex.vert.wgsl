struct Corners {
  corners: array<vec4f>,
}

@group(0) @binding(0) var<storage> corners: Corners;

@vertex
fn main(@builtin(vertex_index) gl_VertexIndex: u32) -> @builtin(position) vec4f {
  let gl_VertexIndex_1 = i32(gl_VertexIndex);
  let gl_Position = corners.corners[gl_VertexIndex_1];
  return gl_Position;
}
