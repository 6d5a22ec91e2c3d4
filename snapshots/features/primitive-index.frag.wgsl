enable primitive_index;

@fragment
fn main(
  @location(0) shade: vec4f,
  @builtin(primitive_index) gl_PrimitiveID: u32,
) -> @location(0) vec4f {
  let gl_PrimitiveID_1 = i32(gl_PrimitiveID);
  let color = vec4f(shade.xyz, f32(gl_PrimitiveID_1));
  return color;
}
