#version 460
// WGSL cannot forbid fusing.
// flags: --allow contraction
// wgsl: data.a * data.b + data.c
layout(binding = 0) buffer Data { float a, b, c; };
void main() {
  precise float sum = a * b + c;
  a = sum;
}
