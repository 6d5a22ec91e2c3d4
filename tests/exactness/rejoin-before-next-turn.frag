// Invocations meet again after an inlined `return`, so the sample of each later turn is in uniform control flow.
// build: -O
// not: continue;
// not: diagnostic
// run: same
#version 450
layout(binding = 0) uniform sampler2D layers;
layout(push_constant) uniform Settings { int count; };
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;
void add(vec4 layer) {
  if (layer.a < 0.5) {
    if (layer.r < 0.3) return;
    layer *= 2.0;
  }
  colour += layer;
}
void main() {
  colour = vec4(0.25);
  for (int i = 0; i < count; i++) add(texture(layers, uv * float(i + 1)));
}
