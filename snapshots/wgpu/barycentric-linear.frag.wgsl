@fragment
fn main(@builtin(barycentric_no_perspective) gl_BaryCoordNoPerspEXT: vec3f) -> @location(0) vec4f {
  let colour = gl_BaryCoordNoPerspEXT;
  return vec4f(colour, 1f);
}
