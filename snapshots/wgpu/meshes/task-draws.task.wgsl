enable wgpu_mesh_shader;
enable draw_index;

struct Payload {
  @size(16) data: i32,
}

var<task_payload> task_payload_: Payload;

@task @payload(task_payload_) @workgroup_size(1)
fn main(@builtin(draw_index) draw_index: u32) -> @builtin(mesh_task_size) vec3u {
  let gl_DrawID = i32(draw_index);
  task_payload_.data = gl_DrawID;
  return vec3u(1u);
}
