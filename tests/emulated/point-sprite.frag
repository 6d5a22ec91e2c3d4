// A round sprite. A point faces the front, however its quad is wound.
// flags: --points quads
// not: front_facing
// run: same
#version 450
layout(location = 0) in vec4 tint;
layout(location = 0) out vec4 colour;
void main() {
  if (distance(gl_PointCoord, vec2(0.5)) > 0.45) discard;
  colour = tint + vec4(gl_PointCoord, gl_FrontFacing, 0);
}
