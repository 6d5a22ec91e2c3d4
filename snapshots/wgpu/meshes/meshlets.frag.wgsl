enable primitive_index;
enable wgpu_mesh_shader;

struct FragmentOutput {
  @location(0) first: vec4f,
  @location(1) second: vec4f,
}

@fragment
fn main(
  @location(0) uv: vec2f,
  @per_primitive @location(1) @interpolate(flat) tint: vec3f,
  @builtin(primitive_index) primitive_index: u32,
  @builtin(front_facing) gl_FrontFacing: bool,
  @builtin(position) gl_FragCoord: vec4f,
) -> FragmentOutput {
  var out: FragmentOutput;
  let gl_PrimitiveID = i32(primitive_index);
  out.first = vec4f(uv, f32(gl_PrimitiveID), f32(gl_FrontFacing));
  out.second = vec4f(tint, gl_FragCoord.z);
  return out;
}
