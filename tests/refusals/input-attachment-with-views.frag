// Each view would read the same layer of the attachment.
// flags: --target wgpu --features wgpu-multiview
// error: cannot serve all the views
#version 460
#extension GL_EXT_multiview : require
layout(input_attachment_index = 0, binding = 0) uniform subpassInput earlier;
layout(location = 0) out vec4 colour;
void main() { colour = subpassLoad(earlier) * float(gl_ViewIndex); }
