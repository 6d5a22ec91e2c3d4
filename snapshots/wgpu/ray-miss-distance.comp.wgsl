enable wgpu_ray_query;

struct Results {
  distances: array<f32, 64>,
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
  let ray_desc = RayDesc(1u, 255u, 0f, 20f, gridOrigin(gl_LocalInvocationID), gridDirection(gl_LocalInvocationIndex));
  var query: ray_query;
  rayQueryInitialize(&query, scene, ray_desc);
  var committed = RayIntersection();
  loop {
    let condition = rayQueryProceed(&query);
    if !condition {
      committed = rayQueryGetCommittedIntersection(&query);
    }
    if !condition {
      break;
    }
    if 0.25f < select(committed.t, ray_desc.tmax, committed.kind == 0u) {
      committed = rayQueryGetCandidateIntersection(&query);
      committed.kind = 2u;
      committed.t = 0.25f;
      rayQueryGenerateIntersection(&query, 0.25f);
    }
  }
  results.distances[gl_LocalInvocationIndex] = select(committed.t, ray_desc.tmax, committed.kind == 0u);
}
