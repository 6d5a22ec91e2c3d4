// It reads through addresses, and pair-addresses.frag writes through them, so each needs an address buffer of its own.
// flags: --address-buffers 2 --access address-buffer.0=read-only --access address-buffer.1=read-write
#version 450
#extension GL_EXT_buffer_reference : require
layout(buffer_reference, std430) readonly buffer Model { mat4 transform; };
layout(push_constant) uniform Push { Model model; };
layout(location = 0) in vec4 position;
void main() { gl_Position = model.transform * position; }
