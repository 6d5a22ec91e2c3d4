// With the feature, a coherent buffer keeps its type.
// flags: --target wgpu --features wgpu-memory-decoration-coherent
// run: same
// wgsl: @coherent var<storage, read_write>
// not: atomic
// reflect: "wgpu-memory-decoration-coherent"
#version 460
layout(local_size_x = 4) in;
layout(binding = 0) coherent buffer Data { vec4 values[]; };
void main() { values[gl_LocalInvocationIndex] *= 2.0; }
