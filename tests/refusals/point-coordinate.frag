#version 460
// A point has no extent.
// error: PointCoord
// error: --points quads
layout(location = 0) out vec4 colour;
void main() { colour = gl_PointCoord.xyxy; }
