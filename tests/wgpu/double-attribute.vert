// No back end of wgpu has 64-bit vertex formats.
// flags: --target wgpu
// error: a double as a vertex attribute
#version 460
layout(location = 0) in dvec2 position;
void main() { gl_Position = vec4(position, 0.0, 1.0); }
