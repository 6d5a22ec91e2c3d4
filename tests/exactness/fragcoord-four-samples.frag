// Given the sample count, every component of the position is the sample's.
// flags: --sample-count 4
// run: same
// wgsl: vec2f(0.875f, 0.375f)
#version 450
layout(location = 0) out vec4 colour;
void main() {
  vec2 within = fract(gl_FragCoord.xy);
  colour = vec4(within * within, fract(gl_FragCoord.zw * 4.0)) * float(gl_SampleID + 1) * 0.25;
}
