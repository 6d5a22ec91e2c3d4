// With every storage buffer writable, one buffer can serve several bindings.
// flags: --storage-access read-write
// run: same
// not: var<storage>
// wgsl: @binding(0) var<storage, read_write>
#version 450
layout(binding = 0) readonly buffer Source { float source[]; };
layout(binding = 1) writeonly buffer Result { float result[]; };
void main() { result[0] = source[1]; }
