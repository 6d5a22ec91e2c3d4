// Under sample shading, the depth in the position is that of the sample too.
// error: sample count
#version 450
layout(location = 0) out vec4 colour;
void main() { colour = vec4(gl_FragCoord.z, gl_SampleID, 0.0, 1.0); }
