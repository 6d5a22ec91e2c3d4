// The length is 0 only at the defaults, so the error asks for the constants.
// error: --constant
// error: 0 (`HEAD`), 1 (`SPLIT`)
#version 450
layout(constant_id = 0) const uint HEAD = 8;
layout(constant_id = 1) const uint SPLIT = 16;
layout(local_size_x = 1) in;
layout(binding = 0) buffer B { float d[]; };
void main() { float a[HEAD / SPLIT]; for (uint i = 0; i < HEAD / SPLIT; i++) a[i] = d[i]; d[0] = a[uint(d[1])]; }
