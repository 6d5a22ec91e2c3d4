@vertex
fn main(@location(0) position: vec4f) -> @builtin(position) vec4f {
  let gl_Position = position;
  return gl_Position;
}
