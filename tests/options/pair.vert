#version 460
// Vulkan links this with `pair.frag`; WebGPU does only if they are translated as a pair.
layout(location = 0) in vec4 position;
layout(location = 0) out vec4 narrowed;
layout(location = 1) out float flattened;
layout(location = 2) out vec3 screen;
layout(location = 3) out int index;
layout(location = 4) out float unread;
void main() {
  gl_Position = narrowed = position;
  flattened = position.x;
  screen = position.zyx;
  index = -3;
  unread = position.y;
}
