// A bias scales the gradients, which are those of the projected coordinates. The sampler's index splits a quad too.
// run: same
// not: textureSampleBias
// not: textureSample(
#version 450
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) uniform sampler2D pictures[2];
layout(binding = 1) uniform texture2DArray sheets;
layout(binding = 2) uniform sampler samplers[2];
layout(location = 0) out vec4 biased;
layout(location = 1) out vec4 projected;
layout(location = 2) out vec4 layered;
void main() {
  int i = int(gl_FragCoord.x) & 1;
  vec2 uv = gl_FragCoord.xy * 0.125;
  biased = texture(pictures[nonuniformEXT(i)], uv, 1.0);
  projected = textureProj(pictures[nonuniformEXT(i)], vec3(uv, 0.5));
  layered = texture(nonuniformEXT(sampler2DArray(sheets, samplers[i])), vec3(uv, 1.0));
}
