// A float in a buffer is added to natively. wgpu has no such atomic in workgroup memory, so that is still a loop.
// flags: --target wgpu --features wgpu-shader-float32-atomic
// run: same
// wgsl: sums: array<atomic<f32>, 2>
// wgsl: var<workgroup> total: atomic<u32>
// reflect: "wgpu-shader-float32-atomic"
#version 460
#extension GL_EXT_shader_atomic_float : require
layout(local_size_x = 8) in;
layout(binding = 0) buffer Data { float sums[2], copy, own[8]; };
shared float total;

void main() {
    uint i = gl_LocalInvocationIndex;
    if (i == 0) total = 0.0;
    barrier();
    atomicAdd(sums[i & 1], float(i));
    atomicAdd(total, atomicAdd(own[i], 2.0) + atomicExchange(own[i], float(i)));
    barrier();
    if (i == 0) copy = total;
}
