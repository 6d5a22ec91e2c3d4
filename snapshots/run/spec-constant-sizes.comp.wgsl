struct Data {
  d: array<u32>,
}

@id(0) override constant0: u32 = 4u;
override size = constant0 * 2u;
const next_float = 128u;

@group(0) @binding(0) var<storage, read_write> data: Data;
var<private> next_int: u32;
var<workgroup> s: array<u32, size>;

fn put(v: u32) {
  let next_int_1 = next_int;
  next_int = next_int_1 + 1u;
  data.d[next_int_1] = v;
}

@compute @workgroup_size(constant0)
fn main(
  @builtin(local_invocation_id) gl_LocalInvocationID: vec3u,
  @builtin(num_workgroups) gl_NumWorkGroups: vec3u,
) {
  next_int = 64u;
  let t = gl_LocalInvocationID.x;
  var a: array<u32, 3>;
  for (var i = 0u; i < 3u; i++) {
    a[i] = t * i;
  }
  s[t * 2u] = a[2];
  workgroupBarrier();
  if t == 0u {
    put(s[spv_runtime_i32(6i)]);
    put(constant0);
    put(gl_NumWorkGroups.x);
  }
}

fn spv_runtime_i32(x: i32) -> i32 {
  return x;
}
