// A derivative earlier in a loop follows the demotion of the turn before.
// run: same
// wgsl: demoted = true
#version 450
#extension GL_EXT_demote_to_helper_invocation : require
layout(binding = 0) readonly buffer Weights { float weights[8]; };
layout(location = 0) out vec4 colour;
void main() {
  int x = int(gl_FragCoord.x);
  colour = vec4(0.0);
  for (int turn = 0; turn < 2; turn++) {
    colour[turn] = dFdxFine(weights[(x + turn) & 7]);
    if ((x & 1) == 0) demote;
  }
}
