#version 460
// The level of detail on a cube is that on the face which the direction points at.
// flags: --allow lod-query
// wgsl: log2(
// not: : sampler
layout(location = 0) out vec4 colour;
layout(binding = 0) uniform samplerCube sky;
void main() { colour = textureQueryLod(sky, vec3(gl_FragCoord.xy / 32.0 - 0.4, 0.5) * vec3(1.0, 0.125, 1.0)).xyxy; }
