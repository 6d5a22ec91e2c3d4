// A vertex shader can have no writable buffer, so it keeps its read-only one.
// flags: --storage-access read-write
// not: read_write
#version 450
layout(binding = 0) readonly buffer Corners { vec4 corners[]; };
void main() { gl_Position = corners[gl_VertexIndex]; }
