#version 460
// With early tests, a fragment that is discarded has written its depth.
// flags: --target wgpu
// run: same
// wgsl: @early_depth_test(force)
// reflect: wgpu-shader-early-depth-test
layout(early_fragment_tests) in;
layout(binding = 0) buffer Counts { uint shaded; };
layout(location = 0) out vec4 colour;

void main() {
  if (gl_FragCoord.x > 12) discard;
  atomicAdd(shaded, 1);
  colour = gl_FragCoord;
}
