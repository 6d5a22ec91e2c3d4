struct O {
  o: array<f32>,
}

@id(0) override constant0: u32 = 1u;
@id(1) override constant1: u32 = 1u;

@group(0) @binding(1) var<storage, read_write> o: O;

@compute @workgroup_size(constant0, constant1)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  o.o[gl_LocalInvocationIndex] = 1f;
}
