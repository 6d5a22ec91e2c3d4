#version 460
// A default must fit its type, as a fixed value must.
// flags: --override count=-1
// error: use --override 4=VALUE
layout(local_size_x = 1) in;
layout(constant_id = 4) const uint count = 1;
layout(binding = 0) buffer Data { uint word; };
void main() { word = count; }
