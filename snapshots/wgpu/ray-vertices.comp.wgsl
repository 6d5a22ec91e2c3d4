enable wgpu_ray_query;
enable wgpu_ray_query_vertex_return;

struct Results {
  committed: array<array<vec3f, 3>, 64>,
  candidates: array<vec3f, 64>,
}

@group(0) @binding(0) var scene: acceleration_structure<vertex_return>;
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
  var sum = vec3f(0f);
  var query: ray_query<vertex_return>;
  rayQueryInitialize(
    &query, scene, RayDesc(2u, 3u, 0f, 20f, gridOrigin(gl_LocalInvocationID), gridDirection(gl_LocalInvocationIndex))
  );
  var committed = RayIntersection();
  var committed_vertices: array<vec3f, 3>;
  var corners: array<vec3f, 3>;
  loop {
    let condition = rayQueryProceed(&query);
    if !condition {
      committed = rayQueryGetCommittedIntersection(&query);
      committed_vertices = getCommittedHitVertexPositions(&query);
    }
    if !condition {
      break;
    }
    corners = getCandidateHitVertexPositions(&query);
    sum += corners[0] + corners[1] * 2f + corners[2] * 4f;
  }
  results.candidates[gl_LocalInvocationIndex] = sum;
  var query_1: ray_query<vertex_return>;
  rayQueryInitialize(
    &query_1, scene, RayDesc(1u, 3u, 0f, 20f, gridOrigin(gl_LocalInvocationID), gridDirection(gl_LocalInvocationIndex))
  );
  committed = RayIntersection();
  if !rayQueryProceed(&query_1) {
    committed = rayQueryGetCommittedIntersection(&query_1);
    committed_vertices = getCommittedHitVertexPositions(&query_1);
  }
  if committed.kind == 1u {
    corners = committed_vertices;
    results.committed[gl_LocalInvocationIndex] = array(corners[0], corners[1], corners[2]);
  }
}
