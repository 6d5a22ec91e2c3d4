// One store of another size, to the member that is read, is enough to refuse.
// error: a point size other than 1
#version 450
layout(location = 0) in vec4 position;
struct Sizes { float plain; float marked; };
Sizes sizes = Sizes(1.0, 1.0);
void main() {
  if (position.w > 1.0) sizes.marked = 2.0;
  gl_Position = position;
  gl_PointSize = sizes.marked;
}
