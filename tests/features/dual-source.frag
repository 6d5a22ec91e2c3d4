#version 460
// Two outputs for dual-source blending, the second declared first.
layout(location = 0) in vec4 shade;
layout(location = 0, index = 1) out vec4 factor;
layout(location = 0, index = 0) out vec4 color;
void main() {
  color = shade;
  factor = 0.5 * abs(shade.wzyx);
}
