#version 460
// A neighbour's derivative shows that a demoted invocation is a helper.
// flags: --allow helper-invocation
// run: same
#extension GL_EXT_demote_to_helper_invocation : require
layout(location = 0) out vec4 colour;
void main() {
  if (int(gl_FragCoord.x) % 2 == 1) demote;
  colour = vec4(dFdxFine(float(helperInvocationEXT())), gl_HelperInvocation, 0.0, 1.0);
}
