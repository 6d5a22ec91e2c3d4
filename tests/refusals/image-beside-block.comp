// An image that lives in a buffer is not the block on the same binding.
// error: both need group 0, binding 0
#version 450
layout(binding=0,r32ui) uniform uimage2D a;
layout(binding=0) buffer B{uint w[];};
void main(){ imageAtomicAdd(a,ivec2(0),w[1]); }
