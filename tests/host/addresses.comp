// Follows a list that the host has spread over two buffers, so that a test can see whether its addresses are right.
// flags: --address-buffers 2
// reflect: "scalar": "address"
// reflect: "origin": "address-buffer.1"
// run: same
#version 450
#extension GL_EXT_buffer_reference : require
layout(local_size_x = 1) in;

layout(buffer_reference) buffer Node;
layout(buffer_reference, std430) readonly buffer Node { Node next; float value; };
layout(push_constant) uniform Push { Node head; };
layout(binding = 0) writeonly buffer Seen { float seen[]; };

void main() {
    seen[0] = head.value;
    seen[1] = head.next.value;
}
