// Every 64-bit atomic, in a buffer and in workgroup memory. The module's 64-bit integers are then native.
// flags: --target wgpu
// run: same
// wgsl: atomic<u64>
// wgsl: atomic<i64>
// reflect: "features": [ "wgpu-shader-int64", "wgpu-shader-int64-atomic-all-ops" ]
#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_shader_atomic_int64 : require
layout(local_size_x = 8) in;
layout(binding = 0) buffer Data { uint count; uint64_t sum, bits[3]; int64_t least, most; uint64_t own[8], old[8]; };
shared uint64_t total;

void main() {
    uint i = gl_LocalInvocationIndex;
    uint64_t number = 0x9e3779b97f4a7c15ul * (i + 1);
    if (i == 0) total = 0;
    barrier();
    atomicAdd(count, 1);
    atomicAdd(total, number);
    atomicAnd(bits[0], number | 0xff00ff00ff00ff00ul);
    atomicOr(bits[1], number & 0x0101010101010101ul);
    atomicXor(bits[2], number);
    atomicMin(least, int64_t(number));
    atomicMax(most, int64_t(number));
    old[i] = atomicExchange(own[i], number) + atomicCompSwap(own[i], number + (i & 1), ~number);
    barrier();
    if (i == 0) sum = total;
}
