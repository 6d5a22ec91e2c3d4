struct O {
  o: array<vec4f>,
}

@id(0) override N: u32;
override size = N * 6u;

@group(0) @binding(1) var<storage, read_write> o: O;
var<workgroup> s: array<vec4f, size>;

@compute @workgroup_size(N)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  let i = gl_LocalInvocationIndex;
  s[i * 6u] = vec4f(f32(i));
  workgroupBarrier();
  o.o[i] = s[(N - 1u - i) * 6u];
}
