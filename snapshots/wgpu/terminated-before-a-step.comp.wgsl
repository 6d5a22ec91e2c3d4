enable wgpu_ray_query;

struct Results {
  candidates: array<u32, 64>,
}

@group(0) @binding(0) var scene: acceleration_structure;
@group(0) @binding(1) var<storage, read_write> results: Results;

fn gridOrigin(gl_LocalInvocationID: vec3u) -> vec3f {
  return vec3f(vec2f(gl_LocalInvocationID.xy) * 0.57f - 2.03f, -0.5f);
}

fn gridDirection(gl_LocalInvocationIndex: u32) -> vec3f {
  return vec3f(0.03f, -0.02f, f32(select(1i, -1i, gl_LocalInvocationIndex % 5u == 0u)));
}

@compute @workgroup_size(8, 8)
fn main(
  @builtin(local_invocation_id) gl_LocalInvocationID: vec3u,
  @builtin(local_invocation_index) gl_LocalInvocationIndex: u32,
) {
  var q: ray_query;
  rayQueryInitialize(
    &q, scene, RayDesc(2u, 255u, 0f, 20f, gridOrigin(gl_LocalInvocationID), gridDirection(gl_LocalInvocationIndex))
  );
  var terminated = false;
  if gl_LocalInvocationIndex % 2u == 0u {
    terminated = true;
    rayQueryTerminate(&q);
  }
  var n = 0u;
  while rayQueryProceed(&q) && !terminated {
    n++;
  }
  results.candidates[gl_LocalInvocationIndex] = n;
}
