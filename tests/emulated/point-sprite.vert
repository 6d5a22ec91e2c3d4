// Each point is an instance of a quad, and its indices are those of Vulkan's draw.
// flags: --points quads --flip-y
// wgsl: @location(13) @interpolate(flat) point: vec4u
// reflect: "pointLocation": 13
// reflect: "origin": "point-viewport"
// run: same
#version 450
layout(location = 0) in vec4 place;
layout(location = 0) out vec4 tint;
void main() {
  // Drivers round PointCoord with the corners, so these are whole sixteenths of a pixel.
  gl_Position = vec4(floor(place.xy * 5.0) / 4.0 + 0.0625, place.z, 1) * (place.w + 0.5);
  gl_PointSize = 2.0 + floor(8.0 * place.w);
  tint = vec4(place.xy, gl_VertexIndex, gl_InstanceIndex);
  if (place.z < 0.0) return;
  gl_PointSize *= 0.5;
}
