struct B {
  d: array<f32>,
}

struct P {
  n: u32,
  live: u32,
}

@group(0) @binding(0) var<storage, read_write> b: B;
@group(0) @binding(999) var<uniform> p: P;
var<workgroup> s: array<array<f32, 64>, 2>;

@compute @workgroup_size(64)
fn main(@builtin(local_invocation_id) gl_LocalInvocationID: vec3u) {
  let t = gl_LocalInvocationID.x;
  var a = 0f;
  if p.n > 0u {
    for (var i = 0u; i < p.n; i++) {
      s[i & 1u][t] = b.d[t] + f32(i);
      workgroupBarrier();
      a += s[i & 1u][63u - t];
    }
    for (var i = 0u; i < 2u; i++) {
      s[i][t] = a;
      workgroupBarrier();
      if t < p.live {
        a += s[i][63u - t];
      }
    }
  }
  b.d[64u + t] = a;
}
