// A vertex shader can see no writable buffer, so it has nowhere to follow an address to.
// flags: --access address-buffer.0=read-write
// Target vulkan1.2
// error: the shader reads through a device address, and no address buffer lets it
#version 450
#extension GL_EXT_buffer_reference2 : require
layout(buffer_reference, std430) readonly buffer Model { mat4 transform; };
layout(push_constant) uniform Push { Model model; };
layout(location = 0) in vec4 position;

void main() { gl_Position = model.transform * position; }
