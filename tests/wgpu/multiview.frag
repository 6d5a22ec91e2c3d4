#version 460
// Each view has another colour.
// flags: --target wgpu --features wgpu-multiview
// run: same
// wgsl: @builtin(view_index)
// reflect: wgpu-multiview
#extension GL_EXT_multiview : require
layout(location = 0) out vec4 colour;
void main() { colour = vec4(gl_ViewIndex + 1); }
