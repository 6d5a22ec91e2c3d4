#version 460
// WGSL cannot keep a hidden fragment from writing.
// error: EarlyFragmentTests
// error: --allow late-fragment-tests
layout(early_fragment_tests) in;
layout(location = 0) out vec4 colour;
layout(binding = 0) buffer Seen { uint columns; };
void main() {
  atomicOr(columns, 1u << uint(gl_FragCoord.x));
  colour = vec4(0.5);
}
