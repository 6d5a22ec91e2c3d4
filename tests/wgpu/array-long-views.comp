// A short view of a long table, and a single buffer on its binding, are that one array: wgpu refuses a dispatch that
// has a buffer both as writable and as read-only.
// flags: --target wgpu
// run: same
// unlike: @group\(0\)
#version 460
layout(local_size_x = 8) in;
layout(binding = 0) readonly buffer Few { uint key; } few[2];
layout(binding = 0) readonly buffer One { uint key; } one;
layout(binding = 0) buffer All { uint key; uint values[8]; } table[1001];
void main() { table[1].values[gl_LocalInvocationIndex] = few[1].key + one.key; }
