// A compiler may take a load that is only `@coherent` out of a loop, so a flag that is polled stays an atomic.
// flags: --target wgpu --features wgpu-memory-decoration-coherent
// run: same
// wgsl: atomicLoad
// not: @coherent
#version 460
layout(binding = 0) coherent buffer Data { uint flag; };
void main() {
    flag = 77;
    while (flag != 77) {}
}
