enable subgroups;

struct B {
  d: array<u32>,
}

@group(0) @binding(0) var<storage, read_write> b: B;
var<workgroup> s: array<u32, 64>;

@compute @workgroup_size(64)
fn main(
  @builtin(local_invocation_id) gl_LocalInvocationID: vec3u,
  @builtin(subgroup_size) gl_SubgroupSize: u32,
) {
  let t = gl_LocalInvocationID.x;
  var a = b.d[t];
  for (var j = gl_SubgroupSize; j < 64u; j *= 2u) {
    s[t] = a;
    workgroupBarrier();
    a += s[t ^ j];
    workgroupBarrier();
  }
  b.d[t] = a;
}
