#version 460
// WGSL has no pointers in memory.
// error: PhysicalStorageBuffer
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Node { uint value; };
layout(binding = 0) buffer Data { Node node; };
void main() { node.value = 1; }
