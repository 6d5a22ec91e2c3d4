// It has the whole of each table that array-part.vert declares a part of.
// flags: --target wgpu
// wgsl: counted: binding_array<Counted, 1001>
#version 460
layout(binding = 0) buffer Counted { vec4 colour; uint count; } counted[1001];
layout(binding = 1) readonly buffer Single { vec4 colour; } singles[1001];
layout(binding = 2) uniform Tint { vec4 colour; } tints[1001];
layout(location = 0) in vec4 colour;
layout(location = 0) out vec4 result;
void main() {
  atomicOr(counted[2].count, 4u);
  result = colour + singles[3].colour + tints[4].colour;
}
