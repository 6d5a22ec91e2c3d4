enable wgpu_ray_query;

@group(0) @binding(0) var scene: acceleration_structure;

@fragment
fn main(
  @builtin(front_facing) gl_FrontFacing: bool,
  @builtin(position) gl_FragCoord: vec4f,
) -> @location(0) vec4f {
  var flags = 1u;
  if gl_FrontFacing {
    flags |= 16u;
  }
  let ray_desc = RayDesc(flags, 3u, 0f, 20f, vec3f(gl_FragCoord.xy / 6f - 2f, 0f), vec3f(0f, 0f, 1f));
  var query: ray_query;
  rayQueryInitialize(&query, scene, ray_desc);
  var committed = RayIntersection();
  if !rayQueryProceed(&query) {
    committed = rayQueryGetCommittedIntersection(&query);
  }
  let isHit = committed.kind == 1u;
  return vec4f(select(0f, select(committed.t, ray_desc.tmax, committed.kind == 0u), isHit));
}
