#version 460
// A vertex shader writes a buffer and an image, in ways that do not depend on how often it runs. The fragment shader of
// its pair writes a buffer that it only reads.
// flags: --target wgpu
// run: same
// reflect: wgpu-vertex-writable-storage
layout(binding = 0) buffer Seen { uint mask; vec4 places[3]; };
layout(binding = 1, r32f) uniform writeonly image2D marks;
layout(binding = 2) buffer Shared { float scale; uint shaded; };

void main() {
  gl_Position = vec4(gl_VertexIndex & 1, gl_VertexIndex >> 1, 0.5, 1);
  atomicAnd(mask, ~(1u << gl_VertexIndex));
  places[gl_VertexIndex] = gl_Position * scale;
  imageStore(marks, ivec2(gl_VertexIndex, 0), vec4(gl_VertexIndex));
}
