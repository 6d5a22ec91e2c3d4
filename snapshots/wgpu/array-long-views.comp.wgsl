enable wgpu_binding_array;

struct Buffer {
  data: array<u32>,
}

@group(4) @binding(0) var<storage, read_write> table: binding_array<Buffer, 1001>;

@compute @workgroup_size(8)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  table[1].data[gl_LocalInvocationIndex + 1u] = table[1].data[0] + table[0].data[0];
}
