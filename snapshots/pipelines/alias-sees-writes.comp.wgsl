struct First {
  first: array<f32>,
}

@group(0) @binding(0) var<storage, read_write> first: First;

@compute @workgroup_size(8)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  let i = gl_LocalInvocationIndex;
  let before = first.first[i];
  first.first[i] = 3f;
  first.first[i + 8u] = first.first[i] + before;
}
