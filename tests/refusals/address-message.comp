// Data that passes between workgroups is refused behind an address as it is in a bound buffer.
// Target vulkan1.2
// error: a memory barrier that reaches beyond one workgroup
#version 450
#extension GL_EXT_buffer_reference : require
layout(buffer_reference, std430) coherent buffer Mail { uint count; uint data[]; };
layout(push_constant) uniform Push { Mail mail; };

void main() {
    mail.data[gl_WorkGroupID.x] = 1;
    memoryBarrierBuffer();
    if (atomicAdd(mail.count, 1) == 1) mail.data[2] = mail.data[0] + mail.data[1];
}
