// Blocks in workgroup memory are one union: invocations write its bytes and halves, and read its words and floats.
// Target vulkan1.2
// wgsl: var<workgroup> workgroup_memory: array<atomic<u32>, 16>
// run: same
#version 450
#extension GL_EXT_shared_memory_block : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(local_size_x = 16) in;
layout(std430) shared Narrow { uint8_t bytes[16]; int16_t halves[16]; float floats[4]; };
layout(std430) shared Wide { uvec4 rows[4]; };
layout(binding = 0) writeonly buffer Results { uint results[]; };

void main() {
    uint index = gl_LocalInvocationIndex;
    bytes[index] = uint8_t(17 * index);
    halves[index] = int16_t(-300 * int(index));
    if (index < 4) floats[index] = 0.5 + index;
    barrier();
    results[index] = rows[index / 4][index % 4];
}
