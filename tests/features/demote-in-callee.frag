#version 460
// A demoted invocation writes nothing more, but still feeds its neighbours' derivatives.
#extension GL_EXT_demote_to_helper_invocation : require
layout(location = 0) in vec4 shade;
layout(location = 0) out vec4 color;
layout(set = 0, binding = 0) buffer Counts { uint survivors; };
float check(float v, int turn) {
  if ((int(gl_FragCoord.x) + 3 * int(gl_FragCoord.y)) % 7 == turn) demote;
  return v * 1.5 + shade.y;
}
void main() {
  float v = shade.x;
  for (int turn = 0; turn < 2; turn++) v = check(v, turn);
  atomicAdd(survivors, 1u);
  color = vec4(v, dFdxFine(v), dFdyFine(v), 1.0);
}
