#version 460
// Matrices, arrays, structs and blocks as varyings, and an array of targets.
struct Light { vec3 direction; float power; };
layout(location = 0) in Surface {
  mat3x2 frame;
  flat uvec2 ids;
  noperspective vec2 screen;
  layout(location = 7) Light light;
} surface;
layout(location = 5) in float weights[2];
layout(location = 9) in mat2 turns[2];
layout(location = 0) out vec4 targets[3];
void main() {
  int i = int(gl_FragCoord.x) % 2;
  targets[i] = vec4(surface.frame * surface.light.direction, surface.screen);
  targets[1 - i] = vec4(surface.ids, weights[i], surface.light.power);
  targets[2] = vec4(turns[i][0], turns[1][1 - i]);
}
