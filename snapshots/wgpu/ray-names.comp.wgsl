enable wgpu_ray_query;

struct Results {
  results: array<vec2f, 64>,
}

@group(0) @binding(0) var params_1: acceleration_structure;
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
  let t_1 = 1f + 0.01f * f32(gl_LocalInvocationIndex);
  var ray_1: ray_query;
  rayQueryInitialize(
    &ray_1,
    params_1,
    RayDesc(1u, 255u, 0f, 20f, gridOrigin(gl_LocalInvocationID), gridDirection(gl_LocalInvocationIndex))
  );
  var committed = RayIntersection();
  loop {
    let condition = rayQueryProceed(&ray_1);
    if !condition {
      committed = rayQueryGetCommittedIntersection(&ray_1);
    }
    if !condition {
      break;
    }
    committed = rayQueryGetCandidateIntersection(&ray_1);
    committed.kind = 2u;
    committed.t = t_1;
    rayQueryGenerateIntersection(&ray_1, t_1);
  }
  results.results[gl_LocalInvocationIndex] = vec2f(f32(committed.kind), t_1);
}
