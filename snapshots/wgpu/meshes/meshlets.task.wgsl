enable wgpu_mesh_shader;

struct Shades {
  shades: array<f32, 8>,
}

struct Work {
  shades: array<f32, 4>,
  row: u32,
}

struct Payload {
  @size(32) data: Work,
}

@group(0) @binding(0) var<storage> shades: Shades;
var<task_payload> work: Payload;

@task @payload(work) @workgroup_size(4)
fn main(
  @builtin(local_invocation_id) local_invocation_id: vec3u,
  @builtin(global_invocation_id) gl_GlobalInvocationID: vec3u,
  @builtin(workgroup_id) gl_WorkGroupID: vec3u,
) -> @builtin(mesh_task_size) vec3u {
  let gl_LocalInvocationIndex = local_invocation_id.x;
  work.data.shades[gl_LocalInvocationIndex] = shades.shades[gl_GlobalInvocationID.x];
  if gl_LocalInvocationIndex == 3u {
    work.data.row = gl_WorkGroupID.x;
  }
  return vec3u(2u + gl_WorkGroupID.x, 1u, 1u);
}
