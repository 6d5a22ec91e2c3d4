#version 460
// WGSL cannot forbid fusing.
// error: NoContraction
// error: --allow contraction
layout(binding = 0) buffer Data { float a, b, c; };
void main() {
  precise float sum = a * b + c;
  a = sum;
}
