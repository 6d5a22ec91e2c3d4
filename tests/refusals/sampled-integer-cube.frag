#version 460
// WGSL cannot load from a cube, so the sampler's state does not help.
// flags: --sampler 0:0=nearest
// error: sampling a cube of integers
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;
layout(binding = 0) uniform usamplerCube indices;
void main() { colour = vec4(texture(indices, vec3(uv, 1.0))); }
