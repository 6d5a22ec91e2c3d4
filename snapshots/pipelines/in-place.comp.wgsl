struct Result {
  result: array<f32>,
}

@group(0) @binding(2) var<storage, read_write> result: Result;

@compute @workgroup_size(8)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  result.result[gl_LocalInvocationIndex] = 2f * result.result[gl_LocalInvocationIndex];
}
