@fragment
fn main(@builtin(position) gl_FragCoord: vec4f) -> @location(0) vec4f {
  return gl_FragCoord;
}
