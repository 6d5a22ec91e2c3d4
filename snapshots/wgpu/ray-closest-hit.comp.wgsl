enable wgpu_ray_query;

struct Hit {
  kind: u32,
  flags: u32,
  record: u32,
  custom: i32,
  instance: i32,
  geometry: i32,
  primitive: i32,
  front: u32,
  t: f32,
  tMin: f32,
  barycentrics: vec2f,
  origin: vec3f,
  direction: vec3f,
  objectOrigin: vec3f,
  objectDirection: vec3f,
  toWorld: mat4x3f,
  toObject: mat4x3f,
}

struct Hits {
  hits: array<Hit, 64>,
}

@group(0) @binding(0) var scene: acceleration_structure;
@group(0) @binding(1) var<storage, read_write> hits: Hits;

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
  let i = gl_LocalInvocationIndex;
  let ray_desc = RayDesc(
    1u,
    u32(select(255i, 2i, i % 3u == 0u)),
    0.25f,
    20f,
    gridOrigin(gl_LocalInvocationID),
    gridDirection(gl_LocalInvocationIndex)
  );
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
  }
  hits.hits[i].flags = ray_desc.flags;
  hits.hits[i].tMin = ray_desc.tmin;
  hits.hits[i].origin = ray_desc.origin;
  hits.hits[i].direction = ray_desc.dir;
  hits.hits[i].kind = committed.kind;
  if hits.hits[i].kind == 0u {
    return;
  }
  hits.hits[i].t = select(committed.t, ray_desc.tmax, committed.kind == 0u);
  hits.hits[i].record = committed.sbt_record_offset;
  hits.hits[i].custom = i32(committed.instance_custom_data);
  hits.hits[i].instance = i32(committed.instance_index);
  hits.hits[i].geometry = i32(committed.geometry_index);
  hits.hits[i].primitive = i32(committed.primitive_index);
  hits.hits[i].front = u32(committed.front_face);
  hits.hits[i].barycentrics = committed.barycentrics;
  hits.hits[i].objectOrigin = committed.world_to_object * vec4f(ray_desc.origin, 1f);
  hits.hits[i].objectDirection = committed.world_to_object * vec4f(ray_desc.dir, 0f);
  hits.hits[i].toWorld = committed.object_to_world;
  hits.hits[i].toObject = committed.world_to_object;
}
