#version 460
// The index of the primitive.
layout(location = 0) in vec4 shade;
layout(location = 0) out vec4 color;
void main() { color = vec4(shade.xyz, gl_PrimitiveID); }
