// A varying that is interpolated at the sample turns sample shading on too, so the mask has one bit.
// run: same
// wgsl: sample_index
#version 450
layout(location = 0) sample in float shade;
layout(location = 0) out vec4 colour;
void main() { colour = vec4(float(bitCount(gl_SampleMaskIn[0])) * 0.25, shade, 0.0, 1.0); }
