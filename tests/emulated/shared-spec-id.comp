// Two constants share id 0, with defaults 64 and 1. The host sets both through one override.
// wgsl: @id(0) override N: u32;
// reflect: "required": true
// reflect: "workgroupSize": [ 64,
// run: same
#version 450
layout(constant_id = 0) const uint N = 64;
layout(local_size_x_id = 0) in;
layout(binding = 0) buffer B { float d[]; };
shared float s[N];
void main() { uint t = gl_LocalInvocationID.x; s[t] = d[t]; barrier(); d[t] = s[N - 1 - t]; }
