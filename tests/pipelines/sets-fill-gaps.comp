// A set that the target lacks takes an unused group, and the numbers that work stay.
// run: same
// wgsl: @group(0) @binding(7)
// wgsl: @group(1) @binding(3)
// wgsl: @group(2) @binding(5)
#version 450
layout(set = 0, binding = 7) buffer Result { float result; };
layout(set = 2, binding = 5) uniform Near { float near; };
layout(set = 6, binding = 3) uniform Far { float far; };
void main() { result = far - near; }
