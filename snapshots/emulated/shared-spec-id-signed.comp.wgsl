struct B {
  d: array<i32>,
}

@id(0) override N: u32 = 8u;

@group(0) @binding(0) var<storage, read_write> b: B;

@compute @workgroup_size(N)
fn main(@builtin(local_invocation_id) gl_LocalInvocationID: vec3u) {
  let value = i32(N);
  b.d[gl_LocalInvocationID.x] = value - 3i * value;
}
