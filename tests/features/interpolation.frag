#version 460
// Each interpolation and sampling qualifier, and the face.
layout(location = 0) in vec2 perspective;
layout(location = 1) noperspective in vec2 linear;
layout(location = 2) flat in vec2 provoking;
layout(location = 3) centroid in vec2 at_centroid;
layout(location = 4) noperspective centroid in vec2 linear_centroid;
layout(location = 5) sample in vec2 at_sample;
layout(location = 0) out vec4 targets[4];
void main() {
  targets[0] = vec4(perspective, linear);
  targets[1] = vec4(provoking, at_centroid);
  targets[2] = vec4(linear_centroid, at_sample);
  targets[3] = vec4(floor(gl_FragCoord.xy), gl_FrontFacing, gl_SampleID);
}
