@fragment
fn main(@location(0) tint: vec4f) -> @location(0) vec4f {
  let gl_PointCoord = vec2f(0.5f);
  return tint * (1f - distance(spv_runtime_vec2f(gl_PointCoord), vec2f(0.5f)));
}

fn spv_runtime_vec2f(x: vec2f) -> vec2f {
  return x;
}
