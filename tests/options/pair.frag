#version 460
// Each input differs from the output of `pair.vert` in width, interpolation or sign, or has none.
layout(location = 0) in vec2 narrowed;
layout(location = 1) flat in float flattened;
layout(location = 2) noperspective centroid in vec3 screen;
layout(location = 3) flat in uint index;
layout(location = 5) in float unwritten;
layout(location = 0) out vec4 colour;
void main() { colour = vec4(screen, flattened) + vec4(narrowed, index, unwritten); }
