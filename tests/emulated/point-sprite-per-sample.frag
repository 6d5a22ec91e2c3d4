// Under sample shading a sprite needs no sample count, and covers the same samples.
// flags: --points quads
// wgsl: sample_index
// run: same
#version 450
layout(location = 0) sample in vec4 tint;
layout(location = 0) out vec4 colour;
void main() { colour = tint + float(gl_SampleID) + (gl_PointCoord.x > -4.0 ? 1.0 : 0.0); }
