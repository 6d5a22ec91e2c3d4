#version 450
#extension GL_EXT_nonuniform_qualifier : require
// One element of a long table cannot have a sampler state of its own.
// flags: --target wgpu --sampler 0:1[3]=clamp-to-border,nearest
// error: is one binding array, so no option can set 0:1[3] apart
layout(local_size_x = 16) in;
layout(binding = 0) buffer Result { vec4 result[16]; };
layout(binding = 1) uniform sampler2D maps[4096];
void main() { result[0] = textureLod(maps[gl_WorkGroupID.x], vec2(0), 0.0); }
