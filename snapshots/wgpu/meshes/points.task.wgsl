enable wgpu_mesh_shader;

struct Payload {
  @size(16) data: u32,
}

var<task_payload> payload: Payload;

@task @payload(payload) @workgroup_size(1)
fn main(@builtin(workgroup_id) gl_WorkGroupID: vec3u) -> @builtin(mesh_task_size) vec3u {
  return vec3u(gl_WorkGroupID.x, 1u, 2u);
}
