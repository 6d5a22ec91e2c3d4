#version 460
// WebGPU draws points one pixel wide.
// flags: --allow point-size
// wgsl: @builtin(position)
layout(location = 0) in vec4 position;
void main() {
  gl_Position = position;
  gl_PointSize = 4.0;
}
