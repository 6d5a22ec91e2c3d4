// A texel buffer that is used is still refused, by name.
// error: a texel buffer
#version 450
layout(binding = 0) buffer Result { float result; };
layout(binding = 1) uniform samplerBuffer table;
void main() { result = texelFetch(table, 0).x; }
