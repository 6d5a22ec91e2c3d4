#version 460
// A helper invocation's exchange never succeeds, so the retry loop gives up.
// wgsl: == 1000u
layout(set = 0, binding = 0) buffer Locks { uint word; };
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;
void main() {
  if (uv.x < 0.5) discard;
  colour = vec4(atomicCompSwap(word, 1000000u, 1u));
}
