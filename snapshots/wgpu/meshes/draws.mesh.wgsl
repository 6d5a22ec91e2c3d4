enable wgpu_mesh_shader;
enable draw_index;

struct MeshVertex {
  @builtin(position) gl_Position: vec4f,
  @location(0) colour: vec4f,
}

struct MeshPrimitive {
  @builtin(triangle_indices) gl_PrimitiveTriangleIndicesEXT: vec3u,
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
  @builtin(draw_index) draw_index: u32,
  @builtin(num_workgroups) gl_NumWorkGroups: vec3u,
  @builtin(local_invocation_id) local_invocation_id: vec3u,
) {
  let gl_DrawID = i32(draw_index);
  let local_invocation_index = local_invocation_id.x;
  if local_invocation_index == 0u {
    mesh.vertex_count = 3u;
    mesh.primitive_count = 1u;
  }
  for (var i = 0u; i < 3u; i++) {
    mesh.vertices[i].gl_Position = vec4f(vec2f(f32(i & 1u), f32(i >> 1u)) - 0.7f * f32(gl_DrawID), 0.5f, 1f);
    mesh.vertices[i].colour = vec4f(f32(i), f32(gl_DrawID), f32(gl_NumWorkGroups.x), 1f);
  }
  mesh.primitives[0].gl_PrimitiveTriangleIndicesEXT = vec3u(0u, 1u, 2u);
}
