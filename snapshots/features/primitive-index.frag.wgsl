enable primitive_index;

@fragment
fn main(
  @location(0) shade: vec4f,
  @builtin(primitive_index) primitive_index: u32,
) -> @location(0) vec4f {
  let gl_PrimitiveID = i32(primitive_index);
  return vec4f(shade.xyz, f32(gl_PrimitiveID));
}
