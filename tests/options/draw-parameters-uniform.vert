#version 460
// The host fills a buffer, which can be moved.
// flags: --draw-parameters uniform --remap draw-parameters=1:2
// wgsl: @group(1) @binding(2) var<uniform> draw_parameters
// reflect: "origin": "draw-parameters"
layout(location = 0) flat out ivec3 bases;
void main() {
  int corner = gl_VertexIndex - gl_BaseVertex;
  gl_Position = vec4(corner == 1 ? 0.9 : -0.8, corner == 2 ? 0.7 : -0.9, 0.5, 1.0);
  bases = ivec3(gl_BaseVertex, gl_BaseInstance, gl_DrawID);
}
