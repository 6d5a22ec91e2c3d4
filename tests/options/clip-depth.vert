#version 460
// Z is converted once, on each way out, and the shader reads back what it wrote.
// flags: --clip-depth negative-one-to-one
// wgsl: (gl_Position.z + gl_Position.w) * 0.5f
// reflect: "clipDepth": "negative-one-to-one"
// run: same
layout(location = 0) in vec4 position;
layout(location = 0) out float depth;
void main() {
  gl_Position = vec4(position.xy, 0.5 * position.z, 0.75 + position.w);
  depth = gl_Position.z;
  if (position.x < 0.0) return;
  gl_Position.z -= 0.25;
}
