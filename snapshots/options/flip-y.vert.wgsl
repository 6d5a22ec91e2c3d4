struct VertexOutput {
  @builtin(position) gl_Position: vec4f,
  @location(0) height: f32,
}

@vertex
fn main(@location(0) position: vec4f) -> VertexOutput {
  var out: VertexOutput;
  var gl_Position = vec4f(position.xy, 0.5f, 1f);
  out.height = gl_Position.y;
  if !(position.z < 0f) {
    gl_Position.y += 0.25f;
  }
  out.gl_Position = vec4f(gl_Position.x, -gl_Position.y, gl_Position.zw);
  return out;
}
