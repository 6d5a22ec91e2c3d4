@fragment
fn main(@builtin(view_index) view_index: u32) -> @location(0) vec4f {
  let gl_ViewIndex = i32(view_index);
  return vec4f(f32(gl_ViewIndex + 1i));
}
