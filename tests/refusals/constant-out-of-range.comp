#version 460
// The value does not fit the type.
// flags: --constant count=-1
// error: specialization constant 4 is u32, and cannot be -1
layout(constant_id = 4) const uint count = 9;
layout(binding = 0) buffer Data { uint word; };
void main() { word = count; }
