#version 460
// A point has no extent.
// error: PointCoord
layout(location = 0) out vec4 colour;
void main() { colour = gl_PointCoord.xyxy; }
