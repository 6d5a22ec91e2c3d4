#version 460
// With one invocation for each pixel, the position is the pixel's centre, with the depth and 1/w there.
layout(location = 0) out vec4 position;
void main() { position = gl_FragCoord; }
