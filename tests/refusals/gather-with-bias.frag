#version 460
// The capability permits an operand that is otherwise wrong, so the module is not malformed.
// error: does not support capability ImageGatherBiasLodAMD
#extension GL_AMD_texture_gather_bias_lod : require
layout(binding = 0) uniform sampler2D picture;
layout(location = 0) out vec4 colour;
void main() { colour = textureGather(picture, gl_FragCoord.xy, 0, 1.5); }
