// Each load of a volatile buffer stays in its place.
// flags: --target wgpu --features wgpu-memory-decoration-coherent,wgpu-memory-decoration-volatile
// run: same
// wgsl: @coherent @volatile var<storage, read_write>
// wgsl: let counter = data.counter; let counter_1 = data.counter;
// not: atomic
#version 460
layout(binding = 0) volatile buffer Data { uint counter, result; } data;
void main() { data.result = data.counter * 3 + data.counter + 7; }
