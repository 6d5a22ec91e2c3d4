#version 460
// Invocations store to different lanes of one vector, and different elements of one matrix.
#include "feature.glsl"
layout(local_size_x = 16) in;
layout(set = 0, binding = 2) buffer Vectors {
  uvec4 dynamic_lanes[4];
  ivec3 fixed_lanes;
  mat4 columns;
  layout(row_major) mat4 rows;
};
shared uvec4 staged[4];
shared vec2 pair;
void main() {
  dynamic_lanes[ME / 4u][ME % 4u] = noise(ME);
  staged[ME % 4u][ME / 4u] = noise(ME + 16u);
  columns[ME / 4u][ME % 4u] = float(ME);
  rows[ME / 4u][ME % 4u] = float(ME);
  if (ME == 3u) { fixed_lanes.x = -3; pair.y = 8.0; }
  if (ME == 12u) { fixed_lanes.z = -12; pair.x = 5.0; }
  barrier();
  put(staged[ME % 4u]);
  put(pair.x - pair.y);
}
