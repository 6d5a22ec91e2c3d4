// See pair-addresses.vert.
#version 450
#extension GL_EXT_buffer_reference : require
layout(buffer_reference, std430) buffer Marks { uint is_drawn; };
layout(push_constant) uniform Push { layout(offset = 8) Marks marks; };
layout(location = 0) out vec4 colour;
void main() {
    atomicExchange(marks.is_drawn, 77);
    colour = vec4(1.0);
}
