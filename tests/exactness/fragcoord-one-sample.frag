// The only sample of a pixel is at its centre.
// flags: --sample-count 1
// run: same
// not: floor
#version 450
layout(location = 0) sample in float shade;
layout(location = 0) out vec4 colour;
void main() { colour = vec4(fract(gl_FragCoord.xy), shade, 1.0); }
