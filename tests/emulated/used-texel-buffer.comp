// The format of a texel buffer is asked for, and never guessed.
// error: `table` (0:1) is a texel buffer
// error: --format 0:1=FORMAT
#version 450
layout(binding = 0) buffer Result { float result; };
layout(binding = 1) uniform samplerBuffer table;
void main() { result = texelFetch(table, 0).x; }
