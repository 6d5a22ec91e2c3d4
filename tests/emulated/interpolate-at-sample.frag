#version 460
// Each sample is shaded with an input at its own place.
// flags: --sample-count 4
// run: same
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;
void main() { colour = vec4(interpolateAtSample(uv, gl_SampleID), gl_SamplePosition); }
