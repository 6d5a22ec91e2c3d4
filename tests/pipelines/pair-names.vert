// It has another name than pair-names.frag for their one texture.
// wgsl: textureSampleLevel(heightMap
#version 450
layout(binding=0) uniform sampler2D heightMap;
layout(location=0) out vec2 uv;
layout(location=0) in vec4 position;
void main() { uv = position.xy; gl_Position = position + 0.1 * textureLod(heightMap, uv, 0); }
