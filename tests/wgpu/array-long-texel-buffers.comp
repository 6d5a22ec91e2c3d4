#version 450
#extension GL_EXT_nonuniform_qualifier : require
// Texel buffers have no binding array.
// flags: --target wgpu --format 0:1=r32float
// error: the length of a descriptor array
layout(local_size_x = 16) in;
layout(binding = 0) buffer Result { vec4 result[16]; };
layout(binding = 1) uniform samplerBuffer texels[4096];
void main() { result[0] = texelFetch(texels[gl_WorkGroupID.x], 0); }
