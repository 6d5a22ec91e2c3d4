#version 460
// Push constants that start past offset 0, with an array and a row-major matrix.
#include "feature.glsl"
layout(local_size_x = 4) in;
layout(push_constant) uniform Push {
  layout(offset = 8) int bias;
  uint steps[3];
  layout(row_major) mat3x2 transform;
} push;
layout(set = 0, binding = 2) buffer Points { vec2 points[4]; };
void main() {
  put(push.bias - int(push.steps[ME % 3u]));
  points[ME] = push.transform * vec3(ME, 1.0, 2.0) + push.transform[ME % 3u];
}
