#version 450
#extension GL_EXT_nonuniform_qualifier : require
// The standard target has no table this long, and says which has.
// error: the length of a descriptor array
// error: --target wgpu
layout(local_size_x = 16) in;
layout(binding = 0) buffer Result { vec4 result[16]; };
layout(binding = 1) uniform sampler2D maps[4096];
void main() { result[0] = texelFetch(maps[gl_WorkGroupID.x], ivec2(0), 0); }
