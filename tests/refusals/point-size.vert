#version 460
// WebGPU draws points one pixel wide.
// error: a point size other than 1
// error: --points quads or --allow point-size
layout(location = 0) in vec4 position;
void main() {
  gl_Position = position;
  gl_PointSize = 4.0;
}
