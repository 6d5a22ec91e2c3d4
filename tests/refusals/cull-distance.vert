#version 460
// WebGPU cannot cull by distance. This distance culls nothing.
// error: CullDistance
// error: --allow cull-distance
layout(location = 0) in vec4 position;
out float gl_CullDistance[1];
void main() {
  gl_Position = position;
  gl_CullDistance[0] = abs(position.x);
}
