// A read through an alias comes after the write through the other binding that it follows.
// flags: --alias 0:1=0:0
// run: same
// wgsl: array<f32>
#version 450
layout(local_size_x = 8) in;
layout(binding = 0) buffer First { float first[]; };
layout(binding = 1) buffer Second { float second[]; };
void main() {
  uint i = gl_LocalInvocationIndex;
  float before = second[i];
  first[i] = 3.0;
  first[i + 8] = second[i] + before;
}
