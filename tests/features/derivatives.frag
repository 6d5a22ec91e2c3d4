#version 460
// Every derivative, also under a branch that whole quads take together.
layout(location = 0) in vec4 shade;
layout(location = 0) out vec4 color;
layout(location = 1) out vec4 fine;
layout(location = 2) out vec4 coarse;
void main() {
  vec2 v = shade.xy * gl_FragCoord.yx;
  fine = vec4(dFdxFine(v.x), dFdyFine(v.x), fwidthFine(v));
  // A coarse derivative may come from any row or column of the quad, so this one is the same in all.
  vec2 flat_slope = vec2(3.0, -2.0) * gl_FragCoord.x + vec2(-5.0, 0.5) * gl_FragCoord.y;
  coarse = vec4(dFdxCoarse(flat_slope.x), dFdyCoarse(flat_slope.y), fwidthCoarse(flat_slope));
  color = shade;
  if (gl_FragCoord.x < 8.0) color = vec4(dFdx(flat_slope), dFdy(flat_slope.x), fwidth(flat_slope.y));
}
