#version 460
// Each draw of one command has another triangle.
// flags: --target wgpu --features wgpu-shader-draw-index
// run: same
// wgsl: enable draw_index;
// not: draw_parameters
// reflect: wgpu-shader-draw-index
void main() {
  gl_Position = vec4(vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) - 0.7 * gl_DrawID, 0.25, 1);
}
