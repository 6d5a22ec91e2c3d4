struct VertexOutput {
  @builtin(position) gl_Position: vec4f,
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

@vertex
fn main(
  @location(0) corner: vec4f,
  @location(1) frame_0: vec2f,
  @location(2) frame_1: vec2f,
  @location(3) frame_2: vec2f,
  @location(4) ids_0: vec2u,
  @location(5) ids_1: vec2u,
) -> VertexOutput {
  var out: VertexOutput;
  let frame = mat3x2f(frame_0, frame_1, frame_2);
  var ids = array(ids_0, ids_1);
  out.gl_Position = vec4f(corner.xy, 0.5f, 1f + corner.w);
  var surface: Surface;
  surface.frame = frame;
  surface.ids = ids[ids[0].x % 2u];
  surface.screen = corner.zw;
  surface.light = Light(corner.zyx, 3f);
  var weights = array(corner.z, corner.w);
  var turns = array(mat2x2f(frame[0], frame[1]), mat2x2f(corner.xy, corner.zw));
  if !(corner.x < 0f) {
    let value = ids[1].y % 2u;
    turns[value][1] += surface.frame[2];
  }
  out.surface_frame_0 = surface.frame[0];
  out.surface_frame_1 = surface.frame[1];
  out.surface_frame_2 = surface.frame[2];
  out.surface_ids = surface.ids;
  out.surface_screen = surface.screen;
  out.weights_0 = weights[0];
  out.weights_1 = weights[1];
  out.surface_light_direction = surface.light.direction;
  out.surface_light_power = surface.light.power;
  out.turns_0__0 = turns[0][0];
  out.turns_0__1 = turns[0][1];
  out.turns_1__0 = turns[1][0];
  out.turns_1__1 = turns[1][1];
  return out;
}
