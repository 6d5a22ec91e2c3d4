struct Io {
  v: array<u32>,
}

@group(0) @binding(0) var<storage, read_write> io: Io;
var<workgroup> ring: array<u32, 4>;

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  let me = gl_LocalInvocationIndex;
  let right = (me + 1u) & 3u;
  ring[me] = 10u + me;
  workgroupBarrier();
  let seen = ring[right];
  workgroupBarrier();
  ring[me] = 99u;
  workgroupBarrier();
  io.v[me] = seen;
  io.v[4u + me] = ring[right];
}
