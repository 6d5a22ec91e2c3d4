enable wgpu_mesh_shader;

struct DrawParameters {
  base_vertex: i32,
  base_instance: u32,
  draw_index: u32,
  view_index: u32,
}

struct Payload {
  @size(16) data: u32,
}

struct MeshVertex {
  @builtin(position) position: vec4f,
}

struct MeshPrimitive {
  @builtin(point_index) point_index: u32,
}

struct Mesh {
  @builtin(vertices) vertices: array<MeshVertex, 1>,
  @builtin(primitives) primitives: array<MeshPrimitive, 1>,
  @builtin(vertex_count) vertex_count: u32,
  @builtin(primitive_count) primitive_count: u32,
}

@group(0) @binding(998) var<uniform> draw_parameters: DrawParameters;
var<task_payload> payload: Payload;
var<workgroup> mesh: Mesh;

@mesh(mesh) @payload(payload) @workgroup_size(1)
fn main(@builtin(local_invocation_id) local_invocation_id: vec3u) {
  let gl_DrawID = i32(draw_parameters.draw_index);
  let local_invocation_index = local_invocation_id.x;
  if local_invocation_index == 0u {
    mesh.vertex_count = u32(gl_DrawID);
    mesh.primitive_count = 0u;
  }
}
