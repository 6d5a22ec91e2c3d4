#version 460
// An input is interpolated at one place.
// error: Interpolat
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;
void main() { colour = interpolateAtOffset(uv, vec2(0.25)).xyxy; }
