// An image stays in the buffer where another shader's atomics need it.
// flags: --in-buffer 0:0=true
// not: texture_storage
// run: same
#version 450
layout(local_size_x = 8) in;
layout(binding = 0, r32ui) uniform writeonly uimage2D nearest;
void main() { imageStore(nearest, ivec2(gl_LocalInvocationIndex), uvec4(0)); }
