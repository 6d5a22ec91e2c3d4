#version 460
// Each key names a binding of the module, so two can trade places.
// flags: --remap 0:0=0:1 --remap 0:1=0:0
// wgsl: @binding(1) var<storage, read_write> data
// wgsl: @binding(0) var<storage> source
#extension GL_GOOGLE_include_directive : require
#include "../run/case.glsl"
layout(binding = 1) buffer Source { float numbers[]; } source;
void main() { put(uint(source.numbers[7])); }
