#version 460
// The key of element 0 covers the elements that have none.
// flags: --sampler 0:1=unnormalized,lod-max-clamp:0 --sampler 0:1[1].sampler=linear,mirror-clamp-to-edge
// wgsl: images_0_sampled(
// wgsl: images_2_sampled(
// reflect: "addressModeU": "mirror-repeat"
// run: same
layout(local_size_x = 48) in;
layout(binding = 0) buffer Results { vec4 results[48]; };
layout(binding = 1) uniform sampler2D images[3];
void main() {
  uint i = gl_LocalInvocationIndex;
  vec2 texel = vec2(i, i / 2);
  results[i] = textureLod(images[0], texel, 0.0) + textureLod(images[2], texel.yx, 0.0);
  results[i] += textureLod(images[1], texel / 16.0 - 1.25, 0.0);
}
