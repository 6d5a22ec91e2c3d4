enable wgpu_ray_query;

struct Results {
  results: array<vec4f, 64>,
}

@group(0) @binding(0) var scenes_0: acceleration_structure;
@group(0) @binding(1) var<storage, read_write> results: Results;
@group(0) @binding(49) var scenes_1: acceleration_structure;

fn gridOrigin(gl_LocalInvocationID: vec3u) -> vec3f {
  return vec3f(vec2f(gl_LocalInvocationID.xy) * 0.57f - 2.03f, -0.5f);
}

fn gridDirection(gl_LocalInvocationIndex: u32) -> vec3f {
  return vec3f(0.03f, -0.02f, f32(select(1i, -1i, gl_LocalInvocationIndex % 5u == 0u)));
}

fn isShadowed(argument: i32, place: vec3f) -> bool {
  let ray_desc = RayDesc(0u, 255u, 0.01f, 1.9f, place, vec3f(0.1f, 0.2f, 1f));
  var shadow: ray_query;
  switch u32(argument) {
    case 0u {
      rayQueryInitialize(&shadow, scenes_0, ray_desc);
    }
    default {
      rayQueryInitialize(&shadow, scenes_1, ray_desc);
    }
  }
  var committed = RayIntersection();
  loop {
    let condition = rayQueryProceed(&shadow);
    if !condition {
      committed = rayQueryGetCommittedIntersection(&shadow);
    }
    if !condition {
      break;
    }
    if rayQueryGetCandidateIntersection(&shadow).kind != 3u {
      committed = rayQueryGetCandidateIntersection(&shadow);
      rayQueryConfirmIntersection(&shadow);
    }
  }
  var temp: bool;
  if committed.kind == 0u {
    temp = false;
  } else {
    temp = select(committed.t, ray_desc.tmax, committed.kind == 0u) < 10f;
  }
  return temp;
}

fn isShadowed_1(place: vec3f) -> bool {
  let ray_desc = RayDesc(0u, 255u, 0.01f, 1.9f, place, vec3f(0.1f, 0.2f, 1f));
  var shadow: ray_query;
  rayQueryInitialize(&shadow, scenes_1, ray_desc);
  var committed = RayIntersection();
  loop {
    let condition = rayQueryProceed(&shadow);
    if !condition {
      committed = rayQueryGetCommittedIntersection(&shadow);
    }
    if !condition {
      break;
    }
    if rayQueryGetCandidateIntersection(&shadow).kind != 3u {
      committed = rayQueryGetCandidateIntersection(&shadow);
      rayQueryConfirmIntersection(&shadow);
    }
  }
  var temp: bool;
  if committed.kind == 0u {
    temp = false;
  } else {
    temp = select(committed.t, ray_desc.tmax, committed.kind == 0u) < 10f;
  }
  return temp;
}

@compute @workgroup_size(8, 8)
fn main(
  @builtin(local_invocation_id) gl_LocalInvocationID: vec3u,
  @builtin(local_invocation_index) gl_LocalInvocationIndex: u32,
) {
  var result = vec4f(0f);
  var ray_desc: RayDesc;
  var committed: RayIntersection;
  for (var bounce = 0i; bounce < 3i; bounce++) {
    let value = RayDesc(
      0u, 255u, result.x + 0.01f, 20f, gridOrigin(gl_LocalInvocationID), gridDirection(gl_LocalInvocationIndex)
    );
    ray_desc = value;
    var primary: ray_query;
    rayQueryInitialize(&primary, scenes_0, value);
    committed = RayIntersection();
    loop {
      let condition = rayQueryProceed(&primary);
      if !condition {
        committed = rayQueryGetCommittedIntersection(&primary);
      }
      if !condition {
        break;
      }
      if rayQueryGetCandidateIntersection(&primary).kind != 3u {
        committed = rayQueryGetCandidateIntersection(&primary);
        rayQueryConfirmIntersection(&primary);
      }
    }
    var temp: bool;
    if committed.kind == 0u {
      temp = false;
    } else {
      temp = select(committed.t, ray_desc.tmax, committed.kind == 0u) < 10f;
    }
    if !temp {
      break;
    }
    result.x = select(committed.t, ray_desc.tmax, committed.kind == 0u);
    let place = gridOrigin(gl_LocalInvocationID) + gridDirection(gl_LocalInvocationIndex) * result.x;
    result.y += f32(isShadowed(spv_smod_i32(bounce, 2i), place)) + 4f * f32(isShadowed_1(place - 0.5f));
  }
  result.z = f32(committed.kind);
  result.w = ray_desc.tmin;
  results.results[gl_LocalInvocationIndex] = result;
}

fn spv_smod_i32(a: i32, b: i32) -> i32 {
  let rest = a % b;
  return select(rest, rest + b, (rest != i32()) & ((rest ^ b) < i32()));
}
