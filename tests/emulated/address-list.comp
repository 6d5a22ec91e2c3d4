// A list is followed from buffer to buffer until the next address is null.
// flags: --address-buffers 2
// run: same
#version 450
#extension GL_EXT_buffer_reference_uvec2 : require
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Node;
layout(buffer_reference, std430) buffer Node { Node next; uint value; };
layout(push_constant) uniform Push { Node head; };

void main() {
    for (Node at = head; uvec2(at.next) != uvec2(0); at = at.next) atomicAdd(at.next.value, at.value);
}
