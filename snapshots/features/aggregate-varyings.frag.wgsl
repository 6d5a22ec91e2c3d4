struct FragmentOutput {
  @location(0) targets_0: vec4f,
  @location(1) targets_1: vec4f,
  @location(2) targets_2: vec4f,
}

struct Light {
  direction: vec3f,
  power: f32,
}

struct Surface {
  frame: mat3x2f,
  ids: vec2u,
  screen: vec2f,
  light: Light,
}

@fragment
fn main(
  @location(0) surface_frame_0: vec2f,
  @location(1) surface_frame_1: vec2f,
  @location(2) surface_frame_2: vec2f,
  @location(3) @interpolate(flat) surface_ids: vec2u,
  @location(4) @interpolate(linear) surface_screen: vec2f,
  @location(5) weights_0: f32,
  @location(6) weights_1: f32,
  @location(7) surface_light_direction: vec3f,
  @location(8) surface_light_power: f32,
  @location(9) turns_0__0: vec2f,
  @location(10) turns_0__1: vec2f,
  @location(11) turns_1__0: vec2f,
  @location(12) turns_1__1: vec2f,
  @builtin(position) gl_FragCoord: vec4f,
) -> FragmentOutput {
  let surface = Surface(
    mat3x2f(surface_frame_0, surface_frame_1, surface_frame_2),
    surface_ids,
    surface_screen,
    Light(surface_light_direction, surface_light_power)
  );
  var weights = array(weights_0, weights_1);
  var turns = array(mat2x2f(turns_0__0, turns_0__1), mat2x2f(turns_1__0, turns_1__1));
  let i = spv_smod_i32(i32(gl_FragCoord.x), 2i);
  var targets: array<vec4f, 3>;
  targets[i] = vec4f(surface.frame * surface.light.direction, surface.screen);
  targets[1i - i] = vec4f(vec2f(surface.ids), weights[i], surface.light.power);
  targets[2] = vec4f(turns[i][0], turns[1][1i - i]);
  var out: FragmentOutput;
  out.targets_0 = targets[0];
  out.targets_1 = targets[1];
  out.targets_2 = targets[2];
  return out;
}

fn spv_smod_i32(a: i32, b: i32) -> i32 {
  let rest = a % b;
  return select(rest, rest + b, (rest != i32()) & ((rest ^ b) < i32()));
}
