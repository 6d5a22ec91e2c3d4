#version 460
// Dual-source blending has one target.
// error: dual-source blending with other than two outputs
layout(location = 0, index = 0) out vec4 colour;
layout(location = 0, index = 1) out vec4 weight;
layout(location = 1) out vec4 other;
void main() { colour = weight = other = vec4(0.5); }
