// A long gap in a buffer is an array member, since naga's HLSL has a line for each word that `@size` adds.
// run: same
// wgsl: first: u32, @size(16372) padding: array<vec4u, 1023>, last: u32,
// wgsl: first: u32, padding_2: array<u32, 4095>, near: Near,
// reflect: "minBindingSize": 16400
#version 450
struct Near { uint a; uint b; };
layout(binding = 0, std140) uniform Sparse { uint first; layout(offset = 16388) uint last; } sparse;
layout(binding = 1, std430) buffer Gaps {
  layout(offset = 12000) uint first;
  layout(offset = 28384) Near near;
  layout(offset = 40000) uint rest[];
} gaps;
void main() {
  gaps.first += sparse.first;
  gaps.near = Near(gaps.near.b, sparse.last);
  gaps.rest[1] = gaps.rest.length();
}
