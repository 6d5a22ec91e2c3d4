#version 460
// Y is negated once, on each way out, and the shader reads back what it wrote.
// flags: --flip-y
// wgsl: -gl_Position.y
layout(location = 0) in vec4 position;
layout(location = 0) out float height;
void main() {
  gl_Position = vec4(position.xy, 0.5, 1.0);
  height = gl_Position.y;
  if (position.z < 0.0) return;
  gl_Position.y += 0.25;
}
