#version 450
// Alone, it cannot know which other location its fragment shader leaves free.
// flags: --points quads
// error: needs location 13
layout(location = 13) out vec4 tint;
void main() {
  gl_Position = tint = vec4(1);
  gl_PointSize = 4.0;
}
