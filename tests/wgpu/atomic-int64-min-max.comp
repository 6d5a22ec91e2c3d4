// A minimum or maximum whose result is unused, as in a visibility buffer, needs only the feature that Metal has.
// flags: --target wgpu
// run: same
// reflect: "features": [ "wgpu-shader-int64", "wgpu-shader-int64-atomic-min-max" ]
#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_shader_atomic_int64 : require
layout(local_size_x = 8) in;
layout(binding = 0) buffer Pixels { uint64_t pixels[]; };

void main() {
    uint i = gl_LocalInvocationIndex;
    atomicMax(pixels[i & 1], uint64_t(i * 0x9e3779b9u) << 32 | i);
    atomicMin(pixels[2], uint64_t(i ^ 5));
}
