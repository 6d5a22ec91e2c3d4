struct B {
  d: array<f32>,
}

@id(0) override N: u32;

@group(0) @binding(0) var<storage, read_write> b: B;
var<workgroup> s: array<f32, N>;

@compute @workgroup_size(N)
fn main(@builtin(local_invocation_id) gl_LocalInvocationID: vec3u) {
  let t = gl_LocalInvocationID.x;
  s[t] = b.d[t];
  workgroupBarrier();
  b.d[t] = s[N - 1u - t];
}
