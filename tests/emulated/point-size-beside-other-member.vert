// Stores to other members and elements do not count, and a returned constant does.
// run: same
#version 450
layout(location = 0) in vec4 position;
struct Result { vec4 position; float sizes[2]; };
Result shade() {
  Result result;
  result.position = position;
  result.sizes[0] = position.w;
  result.sizes[1] = 1.0;
  return result;
}
void main() {
  Result result = shade();
  gl_Position = result.position;
  gl_PointSize = result.sizes[1];
}
