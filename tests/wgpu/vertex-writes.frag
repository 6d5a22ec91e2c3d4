#version 460
// The other half of a pair with vertex-writes.vert.
// flags: --target wgpu
// run: same
// not: enable
layout(binding = 2) buffer Shared { float scale; uint shaded; };
layout(location = 0) out vec4 colour;

void main() {
  atomicAdd(shaded, 1);
  colour = vec4(scale);
}
