// The first instance comes from a buffer that is filled for each draw, so the device cannot count the draws.
// flags: --target wgpu --features wgpu-shader-draw-index
// wgsl: draw_parameters.draw_index
// not: enable draw_index
#version 460
void main() { gl_Position = vec4(gl_VertexIndex & 1, gl_VertexIndex >> 1, 0.25 * (gl_DrawID + gl_BaseInstance), 1); }
