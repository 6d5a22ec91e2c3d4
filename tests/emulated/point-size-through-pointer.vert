// A variable that a callee can write may hold anything.
// error: a point size other than 1
#version 450
layout(location = 0) in vec4 position;
void grow(inout float size) { size += position.w; }
void main() {
  float size = 1.0;
  grow(size);
  gl_Position = position;
  gl_PointSize = size;
}
