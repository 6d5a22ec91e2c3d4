enable wgpu_mesh_shader;

struct MeshVertex {
  @builtin(position) gl_Position: vec4f,
  @location(0) colour: vec4f,
}

struct MeshPrimitive {
  @builtin(triangle_indices) gl_PrimitiveTriangleIndicesEXT: vec3u,
  @builtin(cull_primitive) gl_CullPrimitiveEXT: bool,
}

struct Mesh {
  @builtin(vertices) vertices: array<MeshVertex, 3>,
  @builtin(primitives) primitives: array<MeshPrimitive, 1>,
  @builtin(vertex_count) vertex_count: u32,
  @builtin(primitive_count) primitive_count: u32,
}

var<workgroup> mesh: Mesh;

@mesh(mesh) @workgroup_size(1)
fn main(
  @builtin(workgroup_id) gl_WorkGroupID: vec3u,
  @builtin(local_invocation_id) local_invocation_id: vec3u,
) {
  let local_invocation_index = local_invocation_id.x;
  if local_invocation_index == 0u {
    mesh.vertex_count = 3u;
    mesh.primitive_count = 1u;
  }
  for (var i = 0u; i < 3u; i++) {
    mesh.vertices[i].gl_Position = vec4f(
      select(0.1f, 0.9f, i == 1u) - f32(gl_WorkGroupID.x), select(-0.9f, 0.8f, i == 2u), 0.5f, 1f
    );
    mesh.vertices[i].colour = vec4f(f32(i));
  }
  mesh.primitives[0].gl_PrimitiveTriangleIndicesEXT = vec3u(0u, 1u, 2u);
  if gl_WorkGroupID.x == 1u {
    mesh.primitives[0].gl_CullPrimitiveEXT = true;
  }
}
