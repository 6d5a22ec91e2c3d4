#version 460
// WGSL needs a constant for the size of a local array, so it is fixed where it is only a number too.
// wgsl: array<u32, 3>
// reflect: "sourceName": "length", "scalar": "u32", "value": 3.0, "fixed": "use"
// wgsl: @id(1) override stride
#extension GL_GOOGLE_include_directive : require
#include "../run/case.glsl"
layout(constant_id = 0) const uint length = 3;
layout(constant_id = 1) const uint stride = 5;
void main() {
  uint steps[length];
  for (uint i = 0; i < length; i++) steps[i] = i * stride;
  put(steps[U(2)] + length);
}
