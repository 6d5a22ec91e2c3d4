#version 460
// Push constants need no binding.
// flags: --push-constants immediate
// wgsl: var<immediate> push
// reflect: "immediate": { "size": 32
#extension GL_GOOGLE_include_directive : require
#include "../run/case.glsl"
layout(push_constant) uniform Push { layout(offset = 4) uint count; int bias; vec4 tint; } push;
void main() {
  put(push.count);
  put(push.bias);
  put(push.tint);
}
