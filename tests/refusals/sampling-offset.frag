#version 460
// An offset counts the texels of whichever levels the sampler picks.
// error: a sample whose offset is not a constant from -8 to 7
// error: magFilter:VALUE
#extension GL_EXT_texture_offset_non_const : require
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;
layout(binding = 0) uniform sampler2D picture;
void main() { colour = textureOffset(picture, uv, ivec2(uv)); }
