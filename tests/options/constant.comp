#version 460
// Constants are fixed by id and by name. The last stays open, and a name that is not there is ignored.
// flags: --constant 1=-7 --constant scale=2.5 --constant enabled=true --constant absent=1
// wgsl: @id(4) override untouched
// reflect: "sourceName": "offset", "scalar": "i32", "value": -7.0, "fixed": "option"
// reflect: "sourceName": "scale", "scalar": "f32", "value": 2.5, "fixed": "option"
// reflect: "value": 9.0, "fixed": null
#extension GL_GOOGLE_include_directive : require
#include "../run/case.glsl"
layout(constant_id = 1) const int offset = 2;
layout(constant_id = 2) const float scale = 1.0;
layout(constant_id = 3) const bool enabled = false;
layout(constant_id = 4) const uint untouched = 9;
void main() {
  put(I(10) + offset);
  put(int(F(10) * scale));
  put(enabled);
  put(untouched);
}
