// Dawn evaluates `true || x` and what is computed from it, so those need the guards of any other constant.
// run: same
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../run/case.glsl"
const bool NEGATIVE = true, FOG = false;
bool debug = false;
void main() {
  put(int(NEGATIVE || d[1] > 5u) << 31);
  float weights[2] = float[2](F(1), F(2));
  if (FOG) put(weights[FOG && d[1] > 5u ? 1 : -1]);
  if (debug) put(10 / int(debug && d[2] > 0u));
}
