#version 460
// Short names, and only the white space that keeps two tokens apart.
// flags: --minify
// wgsl: @group(0)@binding(0)var<storage,read_write>
// wgsl: (7i)- -
#extension GL_GOOGLE_include_directive : require
#include "../run/case.glsl"
void main() { put(I(7) - -I(2) * 3); }
