#version 460
// An input is interpolated at an offset with no option. The slopes are taken before any invocation can leave its quad.
// not: derivative_uniformity
// run: same
layout(location = 0) in Surface { vec2 uv; noperspective float shade; } surface;
layout(location = 0) out vec4 colour;
vec2 beside(vec2 offset) { return interpolateAtOffset(surface.uv, offset); }
void main() {
  colour = vec4(1.0);
  if (int(gl_FragCoord.x) % 3 == 0) return;
  colour.xyz = vec3(beside(vec2(0.25, -0.375)), interpolateAtOffset(surface.shade, vec2(-0.5, 0.125)));
}
