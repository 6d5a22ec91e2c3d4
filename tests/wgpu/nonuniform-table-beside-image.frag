// A table keeps its non-uniform index when a single image on its binding joins it.
// flags: --target wgpu --features wgpu-texture-binding-array
// wgsl: spv_runtime_u32(
#version 450
#extension GL_EXT_nonuniform_qualifier : require
layout(binding=0) uniform sampler2D first;
layout(binding=0) uniform sampler2D table[8];
layout(location=0) in vec2 uv; layout(location=1) flat in int i;
layout(location=0) out vec4 c;
void main(){ c=texture(first,uv); c+=texture(table[nonuniformEXT(i)],uv);}
