struct B {
  d: array<f32>,
}

struct U {
  count: u32,
}

@group(0) @binding(0) var<storage, read_write> b: B;
@group(0) @binding(1) var<uniform> u: U;
var<workgroup> s: array<f32, 64>;
var<private> waiting_for: u32;

@compute @workgroup_size(64)
fn main(
  @builtin(local_invocation_id) gl_LocalInvocationID: vec3u,
  @builtin(global_invocation_id) gl_GlobalInvocationID: vec3u,
  @builtin(num_workgroups) gl_NumWorkGroups: vec3u,
) {
  let t = gl_LocalInvocationID.x;
  var sum: f32;
  if gl_GlobalInvocationID.x >= 64u * gl_NumWorkGroups.x {
    waiting_for = 1u;
  } else {
    sum = 0f;
  }
  for (var i = 0u; i < u.count; i++) {
    if waiting_for == 0u {
      s[t] = b.d[t] + f32(i);
    }
    workgroupBarrier();
    if waiting_for == 0u {
      sum += s[63u - t];
    }
    workgroupBarrier();
  }
  if waiting_for == 0u {
    b.d[64u + t] = sum;
  }
}
