// Two kinds of resource on one binding are refused, and the fix moves one by its name.
// error: --remap albedo=GROUP:BINDING
#version 450
#extension GL_EXT_samplerless_texture_functions : require
layout(binding = 0) uniform Tint { vec4 tint; };
layout(binding = 0) uniform texture2D albedo;
layout(location = 0) out vec4 colour;
void main() { colour = tint * texelFetch(albedo, ivec2(0), 0); }
