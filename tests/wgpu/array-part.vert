// It declares less of each table than array-part.frag: two elements, a single buffer, and a short array of uniform buffers.
// flags: --target wgpu
// not: binding_array
#version 460
layout(binding = 0) readonly buffer Counted { vec4 colour; uint count; } counted[2];
layout(binding = 1) readonly buffer Single { vec4 colour; } single;
layout(binding = 2) uniform Tint { vec4 colour; } tints[2];
layout(location = 0) in vec4 position;
layout(location = 0) out vec4 colour;
void main() {
  gl_Position = position;
  colour = counted[1].colour + single.colour + tints[1].colour;
}
