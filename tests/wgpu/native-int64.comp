// With the feature, 64-bit integers keep their type in every kind of memory, and the bytes stay where they are.
// flags: --target wgpu --features wgpu-shader-int64
// run: same
// wgsl: array<u64>
// wgsl: vec2<i64>
// not: add64
// reflect: "wgpu-shader-int64"
#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_scalar_block_layout : require
layout(local_size_x = 4) in;
struct Range { u64vec4 bounds; int64_t step; };
layout(binding = 0) uniform Settings { uint flags; i64vec2 pair; u64vec3 three; uint64_t after; Range range; } settings;
layout(binding = 1, scalar) buffer Data { uint count; u64vec3 tight[4]; uint64_t results[]; } data;
layout(push_constant) uniform Push { uint first; int64_t bias; } push;
shared uint64_t staged[4];
const uint64_t primes[5] = { 2ul, 0x100000001b3ul, 5ul, 0xfffffffffffffffful, 11ul };

void main() {
    uint i = gl_LocalInvocationIndex;
    staged[i] = data.tight[i].z * primes[i] + settings.three.y - settings.after;
    barrier();
    uint64_t mixed = staged[3 - i] ^ (settings.range.bounds[i] << (i + 30));
    switch (uint(mixed) & 1u) {
        case 0: mixed += uint64_t(settings.pair.x / 3l + push.bias); break;
        default: mixed -= uint64_t(max(settings.range.step, -9223372036854775807l - 1l) >> 7);
    }
    mixed++;
    data.tight[i].x = mixed;
    data.results[i] = int64_t(int(settings.flags) - 9) + int64_t(push.first - 9u) + mixed % 1000000007ul;
}
