#version 450
// Outputs that are never returned keep no input or binding alive.
// reflect: "bindings": []
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 first;
layout(location = 1) out vec4 second;
layout(binding = 0) uniform Settings { vec4 color; };

void main() {
  first = color;
  second = uv.xyxy;
  discard;
}
