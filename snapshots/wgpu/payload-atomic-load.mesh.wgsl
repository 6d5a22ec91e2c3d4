enable wgpu_mesh_shader;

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
  @builtin(vertices) vertices: array<MeshVertex, 4>,
  @builtin(primitives) primitives: array<MeshPrimitive, 4>,
  @builtin(vertex_count) vertex_count: u32,
  @builtin(primitive_count) primitive_count: u32,
}

var<task_payload> count: Payload;
var<workgroup> mesh: Mesh;

@mesh(mesh) @payload(count) @workgroup_size(4)
fn main(@builtin(local_invocation_id) local_invocation_id: vec3u) {
  let local_invocation_index = local_invocation_id.x;
  if local_invocation_index == 0u {
    mesh.vertex_count = count.data;
    mesh.primitive_count = 0u;
  }
}
