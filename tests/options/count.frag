#version 460
// Runtime-sized arrays of textures and of buffers become one binding for each element.
// flags: --count 0:1=3 --count 0:2=2
// wgsl: @binding(82) var pictures_2
// wgsl: @binding(113) var<storage> tints_1
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_EXT_samplerless_texture_functions : require
layout(location = 0) out vec4 colour;
layout(location = 0) flat in uint choice;
layout(binding = 1) uniform texture2D pictures[];
layout(binding = 2) readonly buffer Tint { vec4 tint; } tints[];
void main() { colour = texelFetch(pictures[choice % 3], ivec2(1), 0) * tints[choice % 2].tint; }
