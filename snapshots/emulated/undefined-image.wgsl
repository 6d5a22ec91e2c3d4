@group(0) @binding(0) var<storage, read_write> buffer_0_0: array<u32>;

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) local_invocation_index: u32) {
  buffer_0_0[local_invocation_index] = select(local_invocation_index, 0u, local_invocation_index > 8u);
}
