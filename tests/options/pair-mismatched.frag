#version 460
// `pair.vert` writes floats at this location.
layout(location = 0) flat in int index;
layout(location = 0) out vec4 colour;
void main() { colour = vec4(index); }
