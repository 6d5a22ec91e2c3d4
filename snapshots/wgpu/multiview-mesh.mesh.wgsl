enable wgpu_mesh_shader;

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

var<workgroup> mesh: Mesh;

@mesh(mesh) @workgroup_size(1)
fn main(
  @builtin(view_index) view_index: u32,
  @builtin(local_invocation_id) local_invocation_id: vec3u,
) {
  let gl_ViewIndex = i32(view_index);
  let local_invocation_index = local_invocation_id.x;
  if local_invocation_index == 0u {
    mesh.vertex_count = u32(gl_ViewIndex);
    mesh.primitive_count = 0u;
  }
}
