// A vertex shader reads through an address, from every address buffer but the one that is writable.
// flags: --address-buffers 2 --access address-buffer.1=read-write
// Target vulkan1.2
// wgsl: var<storage> address_buffer0
// not: address_buffer1
// run: same
#version 450
#extension GL_EXT_buffer_reference2 : require
layout(buffer_reference, std430) readonly buffer Model { mat4 transform; };
layout(push_constant) uniform Push { Model model; };
layout(location = 0) in vec4 position;

void main() { gl_Position = model.transform * position; }
