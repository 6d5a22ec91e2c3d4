@fragment
fn main() -> @location(0) vec4f {
  let gl_ShadingRateEXT = 0i;
  return vec4f(f32(gl_ShadingRateEXT), 0.5f, 0.5f, 1f);
}
