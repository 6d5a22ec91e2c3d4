#version 460
// Matrices, arrays, structs and blocks as attributes and varyings, with an early return.
layout(location = 0) in vec4 corner;
layout(location = 1) in mat3x2 frame;
layout(location = 4) in uvec2 ids[2];
struct Light { vec3 direction; float power; };
layout(location = 0) out Surface {
  mat3x2 frame;
  flat uvec2 ids;
  noperspective vec2 screen;
  layout(location = 7) Light light;
} surface;
layout(location = 5) out float weights[2];
layout(location = 9) out mat2 turns[2];
void main() {
  gl_Position = vec4(corner.xy, 0.5, 1.0 + corner.w);
  surface.frame = frame;
  surface.ids = ids[ids[0].x % 2u];
  surface.screen = corner.zw;
  surface.light = Light(corner.zyx, 3.0);
  weights = float[](corner.z, corner.w);
  turns = mat2[](mat2(frame), mat2(corner));
  if (corner.x < 0.0) return;
  turns[ids[1].y % 2u][1] += surface.frame[2];
}
