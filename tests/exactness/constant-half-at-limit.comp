// A constant that rounds down to the largest half is rounded by us, since Dawn would reject it.
// run: same
// not: 1h
#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#include "../run/case.glsl"
float big = 65510.0;
float16_t top = 65504.0hf;
void main() {
  put(float(float16_t(big) * float16_t(F(1))));
  put(float((top + 1.0hf) * float16_t(F(1))));
}
