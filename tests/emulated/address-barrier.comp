// A barrier orders what is written through an address, and an atomic there counts every invocation.
// Target vulkan1.2
// wgsl: storageBarrier()
// run: same
#version 450
#extension GL_EXT_buffer_reference : require
layout(local_size_x = 16) in;
layout(buffer_reference, std430) coherent buffer Scratch { int highest; uint words[16]; };
layout(push_constant) uniform Push { Scratch scratch; };
layout(binding = 0) writeonly buffer Results { uint results[]; };

void main() {
    uint index = gl_LocalInvocationIndex;
    scratch.words[index] = 3 * index;
    atomicMax(scratch.highest, int(index) - 5);
    memoryBarrierBuffer();
    barrier();
    results[index] = scratch.words[15 - index];
}
