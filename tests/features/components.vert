#version 460
// Attributes and varyings that share locations by Component.
layout(location = 0) in vec2 corner;
layout(location = 0, component = 3) in float height;
layout(location = 1, component = 1) in ivec2 ids;
layout(location = 0) out float first;
layout(location = 0, component = 1) out vec3 rest;
layout(location = 1, component = 2) out vec2 upper;
layout(location = 2) flat out int low;
layout(location = 2, component = 3) flat out int high;
layout(location = 3) out vec2 pairs[2];
layout(location = 3, component = 2) out float singles[2];
void main() {
  gl_Position = vec4(corner, 0.5, 1.0);
  first = height;
  rest = vec3(corner, 2.0 * height);
  upper = corner.yx;
  low = ids.x;
  high = -ids.y;
  for (int i = 0; i < 2; i++) {
    pairs[i] = corner + float(i);
    singles[i] = height - float(i);
  }
}
