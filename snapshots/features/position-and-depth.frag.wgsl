@fragment
fn main(@builtin(position) gl_FragCoord: vec4f) -> @location(0) vec4f {
  let position = gl_FragCoord;
  return position;
}
