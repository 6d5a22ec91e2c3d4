#version 460
// Clip distances, one of them written through a run-time index.
layout(location = 0) in vec4 corner;
layout(location = 1) in uint plane;
layout(location = 0) out vec4 shade;
out gl_PerVertex { invariant vec4 gl_Position; float gl_ClipDistance[3]; };
void main() {
  gl_Position = vec4(corner.xy, 0.5, 1.0);
  shade = corner;
  gl_ClipDistance[0] = corner.x + 0.4;
  gl_ClipDistance[1] = 0.5 - corner.y;
  gl_ClipDistance[2] = 1.0;
  gl_ClipDistance[plane % 3u] += 0.25 * corner.z;
}
