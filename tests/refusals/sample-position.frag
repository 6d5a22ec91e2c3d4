#version 460
// One sample lies in the centre of its pixel, and four do not.
// error: SamplePosition depends on the pipeline's sample count
layout(location = 0) out vec4 colour;
void main() { colour = gl_SamplePosition.xyxy; }
