// wgpu's devices have eight groups and any binding number, so nothing moves.
// flags: --target wgpu
// wgsl: @group(4) @binding(2000)
#version 450
layout(set = 4, binding = 2000) buffer Result { float result; };
void main() { result = 1.0; }
