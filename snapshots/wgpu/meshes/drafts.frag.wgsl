enable wgpu_mesh_shader;

struct FragmentOutput {
  @location(0) targets_0: vec4f,
  @location(1) targets_1: vec4f,
  @location(2) targets_2: vec4f,
}

struct Extra {
  number: u32,
  wide: vec2f,
}

@fragment
fn main(
  @location(0) @interpolate(linear) basis_0: vec2f,
  @location(1) @interpolate(linear) basis_1: vec2f,
  @location(2) low: vec3f,
  @location(3) @interpolate(flat) extra_number: u32,
  @location(4) extra_wide: vec2f,
  @per_primitive @location(5) @interpolate(flat) pair: vec2i,
) -> FragmentOutput {
  let low_1 = low.xy;
  let high = low.z;
  let basis = mat2x2f(basis_0, basis_1);
  let extra = Extra(extra_number, extra_wide);
  var targets: array<vec4f, 3>;
  targets[0] = vec4f(basis[0].x, basis[0].y, basis[1].x, basis[1].y);
  targets[1] = vec4f(low_1, high, f32(extra.number));
  targets[2] = vec4f(extra.wide, vec2f(pair));
  var out: FragmentOutput;
  out.targets_0 = targets[0];
  out.targets_1 = targets[1];
  out.targets_2 = targets[2];
  return out;
}
