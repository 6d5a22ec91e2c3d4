// Constants of either sign share an id, and an option that names one of them gives both their default.
// flags: --override N=8
// wgsl: @id(0) override N: u32 = 8u;
// wgsl: i32(N)
// run: same
#version 450
layout(constant_id = 0) const int N = 64;
layout(local_size_x_id = 0) in;
layout(binding = 0) buffer B { int d[]; };
void main() { d[gl_LocalInvocationID.x] = int(gl_WorkGroupSize.x) - 3 * N; }
