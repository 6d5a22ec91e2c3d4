struct Data {
  values: array<vec4f>,
}

@group(0) @binding(0) @coherent var<storage, read_write> data: Data;

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  data.values[gl_LocalInvocationIndex] *= 2f;
}
