// naga reads these names as its own constants, so they cannot stay.
// run: same
#version 460
layout(local_size_x = 1) in;
layout(binding = 0) buffer B { uint i; uint o; };
layout(constant_id = 0) const uint RAY_FLAG_FORCE_OPAQUE = 77;
void main() {
  uint RAY_FLAG_NONE = i + 5;
  o = RAY_FLAG_NONE * RAY_FLAG_FORCE_OPAQUE;
}
