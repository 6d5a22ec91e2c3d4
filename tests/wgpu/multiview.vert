#version 460
// Each view draws another triangle, and no buffer tells it which.
// flags: --target wgpu --features wgpu-multiview
// run: same
// wgsl: @builtin(view_index)
// not: draw_parameters
#extension GL_EXT_multiview : require
void main() { gl_Position = vec4(vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) - 0.7 * gl_ViewIndex, 0.5, 1); }
