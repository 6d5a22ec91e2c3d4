#version 460
// The indices of the vertex, the instance and the draw, and their bases.
layout(location = 0) flat out ivec4 indices;
layout(location = 1) flat out int draw;
void main() {
  int corner = (gl_VertexIndex - gl_BaseVertex) % 3;
  gl_Position = vec4(corner == 1 ? 0.9 : -0.8, corner == 2 ? 0.7 : -0.9, 0.5, 1.0);
  indices = ivec4(gl_VertexIndex, gl_InstanceIndex, gl_BaseVertex, gl_BaseInstance);
  draw = gl_DrawID;
}
