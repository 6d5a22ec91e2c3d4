#version 460
// Only compute and fragment shaders have subgroups.
// error: a subgroup operation in a vertex shader
#extension GL_KHR_shader_subgroup_arithmetic : require
layout(location = 0) in vec4 position;
void main() { gl_Position = subgroupAdd(position); }
