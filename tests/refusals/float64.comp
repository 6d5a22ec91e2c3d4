#version 460
// WGSL has no double.
// error: 64-bit floats
// error: use 32-bit floats
layout(binding = 0) buffer Data { double number; };
void main() { number *= 3.0; }
