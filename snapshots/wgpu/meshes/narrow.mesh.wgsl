enable f16;
enable wgpu_mesh_shader;

struct Work {
  halves: array<f16, 3>,
  bytes: array<u32, 3>,
  wide: u64,
}

struct Payload {
  @size(32) data: Work,
}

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

var<task_payload> work: Payload;
var<workgroup> mesh: Mesh;

@mesh(mesh) @payload(work) @workgroup_size(1)
fn main(@builtin(local_invocation_id) local_invocation_id: vec3u) {
  let local_invocation_index = local_invocation_id.x;
  if local_invocation_index == 0u {
    mesh.vertex_count = 3u;
    mesh.primitive_count = 1u;
  }
  for (var i = 0u; i < 3u; i++) {
    mesh.vertices[i].gl_Position = vec4f(select(-0.9f, 0.9f, i == 1u), select(-0.9f, 0.8f, i == 2u), 0.5f, 1f);
    mesh.vertices[i].colour = vec4f(
      f32(work.data.halves[i] * work.data.halves[2]),
      f32(work.data.bytes[i]),
      f32(u32(work.data.wide >> 32u)),
      f32(u32(work.data.wide))
    );
  }
  mesh.primitives[0].gl_PrimitiveTriangleIndicesEXT = vec3u(0u, 1u, 2u);
}
