struct VertexOutput {
  @builtin(position) gl_Position: vec4f,
  @location(0) depth: f32,
}

@vertex
fn main(@location(0) position: vec4f) -> VertexOutput {
  var out: VertexOutput;
  var gl_Position = vec4f(position.xy, 0.5f * position.z, 0.75f + position.w);
  out.depth = gl_Position.z;
  if !(position.x < 0f) {
    gl_Position.z -= 0.25f;
  }
  out.gl_Position = vec4f(gl_Position.xy, (gl_Position.z + gl_Position.w) * 0.5f, gl_Position.w);
  return out;
}
