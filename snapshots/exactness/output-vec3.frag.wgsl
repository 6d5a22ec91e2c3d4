@fragment
fn main() -> @location(0) vec4f {
  let o = vec3f(1f, 0.5f, 0.25f);
  return vec4f(o, 1f);
}
