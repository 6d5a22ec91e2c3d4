// A descriptor that lies in an address buffer has no binding of its own, and sees what is written through an address.
// flags: --alias 0:0=address-buffer.0+256,64
// not: @binding(0)
// run: same
#version 450
#extension GL_EXT_buffer_reference : require
layout(buffer_reference, std430) buffer Heap { uint words[]; };
layout(push_constant) uniform Push { Heap heap; };
layout(binding = 0) buffer Part { uint part[]; };

void main() {
    heap.words[65] = 7;
    part[2] = part[1] + part.length();
}
