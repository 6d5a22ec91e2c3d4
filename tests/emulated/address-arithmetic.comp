// Addresses as integers: one may stray before its buffer and come back by an index, and they compare and subtract.
// flags: --address-buffers 3
// Target vulkan1.2
// run: same
#version 450
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_buffer_reference_uvec2 : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(local_size_x = 4) in;

layout(buffer_reference, std430, buffer_reference_align = 4) buffer Words { uint words[]; };
layout(buffer_reference, std430, buffer_reference_align = 16) buffer Pair { uint first, second; vec2 rest; };
layout(push_constant) uniform Push { Words source; Pair pairs; Pair others; };
layout(binding = 0) writeonly buffer Results { uint results[]; };

void main() {
    uint index = gl_LocalInvocationIndex, at = 8 * index;
    Words before = Words(uint64_t(source) - 4000000ul);
    results[at] = before.words[1000000 + index];
    results[at + 1] = Words(uint64_t(source) + 64).words[int(index) - 8];
    Pair pair = (index & 1) == 0 ? pairs + index : others + index;
    results[at + 2] = uint(pair - ((index & 1) == 0 ? pairs : others));
    results[at + 3] = uint(uint64_t(pair) == uint64_t(pairs + 2)) + 2 * uint(uint64_t(pairs) < uint64_t(pairs + index));
    results[at + 4] = pair.second;
    pair.rest = pair.rest.yx * 2;
}
