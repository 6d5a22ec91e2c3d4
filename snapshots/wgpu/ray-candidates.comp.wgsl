enable wgpu_ray_query;

struct Result {
  triangles: u32,
  boxes: u32,
  stale: u32,
  kind: u32,
  kindAtEnd: u32,
  primitives: i32,
  instance: i32,
  t: f32,
  sum: vec3f,
}

struct Results {
  results: array<Result, 64>,
}

struct Result_1 {
  triangles: u32,
  boxes: u32,
  stale: u32,
  kind: u32,
  kindAtEnd: u32,
  primitives: i32,
  instance: i32,
  t: f32,
  sum: vec3f,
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
  var result = Result_1(0u, 0u, 0u, 0u, 0u, 0i, -1i, 0f, vec3f(0f));
  let value = RayDesc(2u, 255u, 0f, 20f, gridOrigin(gl_LocalInvocationID), gridDirection(gl_LocalInvocationIndex));
  var ray_desc = value;
  var query: ray_query;
  rayQueryInitialize(&query, scene, value);
  var committed = RayIntersection();
  var terminated = false;
  loop {
    let condition = rayQueryProceed(&query);
    if !(condition || terminated) {
      committed = rayQueryGetCommittedIntersection(&query);
    }
    if !(condition && !terminated) {
      break;
    }
    result.primitives += 1i << rayQueryGetCandidateIntersection(&query).primitive_index;
    result.sum += rayQueryGetCandidateIntersection(&query).world_to_object * vec4f(ray_desc.origin, 1f);
    if rayQueryGetCandidateIntersection(&query).kind == 3u {
      result.boxes++;
    } else {
      result.triangles++;
      result.sum += vec3f(
        rayQueryGetCandidateIntersection(&query).barycentrics, rayQueryGetCandidateIntersection(&query).t
      );
    }
  }
  let value_1 = RayDesc(2u, 255u, 0f, 20f, gridOrigin(gl_LocalInvocationID), gridDirection(gl_LocalInvocationIndex));
  ray_desc = value_1;
  var query_1: ray_query;
  rayQueryInitialize(&query_1, scene, value_1);
  committed = RayIntersection();
  terminated = false;
  var closest = 20f;
  loop {
    let condition = rayQueryProceed(&query_1);
    if !(condition || terminated) {
      committed = rayQueryGetCommittedIntersection(&query_1);
    }
    if !(condition && !terminated) {
      break;
    }
    if rayQueryGetCandidateIntersection(&query_1).kind == 3u {
      if closest < 1.5f || gl_LocalInvocationID.x % 2u == 0u {
        continue;
      }
      closest = 1.5f;
      committed = rayQueryGetCandidateIntersection(&query_1);
      committed.kind = 2u;
      committed.t = closest;
      rayQueryGenerateIntersection(&query_1, closest);
      result.stale += u32(committed.kind != 2u);
    } else {
      if rayQueryGetCandidateIntersection(&query_1).barycentrics.x > 0.6f {
        continue;
      }
      closest = rayQueryGetCandidateIntersection(&query_1).t;
      committed = rayQueryGetCandidateIntersection(&query_1);
      rayQueryConfirmIntersection(&query_1);
    }
    result.stale += u32(!(select(committed.t, ray_desc.tmax, committed.kind == 0u) == closest));
  }
  result.kind = committed.kind;
  if result.kind != 0u {
    result.t = select(committed.t, ray_desc.tmax, committed.kind == 0u);
    result.instance = i32(committed.instance_index);
  }
  let value_2 = RayDesc(2u, 1u, 0f, 20f, gridOrigin(gl_LocalInvocationID), gridDirection(gl_LocalInvocationIndex));
  ray_desc = value_2;
  var query_2: ray_query;
  rayQueryInitialize(&query_2, scene, value_2);
  committed = RayIntersection();
  terminated = false;
  let condition = rayQueryProceed(&query_2);
  if !(condition || terminated) {
    committed = rayQueryGetCommittedIntersection(&query_2);
  }
  if condition && !terminated {
    committed = rayQueryGetCandidateIntersection(&query_2);
    rayQueryConfirmIntersection(&query_2);
    terminated = true;
    rayQueryTerminate(&query_2);
    let condition_1 = rayQueryProceed(&query_2);
    if !(condition_1 || terminated) {
      committed = rayQueryGetCommittedIntersection(&query_2);
    }
    result.stale += u32(condition_1 && !terminated);
  }
  result.kindAtEnd = committed.kind;
  results.results[gl_LocalInvocationIndex] = Result(
    result.triangles, result.boxes, result.stale, result.kind, result.kindAtEnd, result.primitives, result.instance,
    result.t, result.sum
  );
}
