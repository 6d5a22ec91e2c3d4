struct VertexOutput {
  @builtin(position) gl_Position: vec4f,
  @location(0) narrowed: vec4f,
  @location(1) flattened: f32,
  @location(2) screen: vec3f,
  @location(3) @interpolate(flat) index: i32,
  @location(4) unread: f32,
}

@vertex
fn main(@location(0) position: vec4f) -> VertexOutput {
  var out: VertexOutput;
  out.narrowed = position;
  out.gl_Position = position;
  out.flattened = position.x;
  out.screen = position.zyx;
  out.index = -3i;
  out.unread = position.y;
  return out;
}
