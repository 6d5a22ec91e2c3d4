enable wgpu_mesh_shader;

struct Payload {
  @size(16) data: i32,
}

struct MeshVertex {
  @builtin(position) gl_Position: vec4f,
  @location(0) colour: vec4f,
}

struct MeshPrimitive {
  @builtin(point_index) gl_PrimitivePointIndicesEXT: u32,
}

struct Mesh {
  @builtin(vertices) vertices: array<MeshVertex, 24>,
  @builtin(primitives) primitives: array<MeshPrimitive, 24>,
  @builtin(vertex_count) vertex_count: u32,
  @builtin(primitive_count) primitive_count: u32,
}

var<task_payload> draw: Payload;
var<workgroup> mesh: Mesh;

@mesh(mesh) @payload(draw) @workgroup_size(2, 3, 4)
fn main(@builtin(local_invocation_id) local_invocation_id: vec3u) {
  let gl_LocalInvocationIndex = (local_invocation_id.z * 3u + local_invocation_id.y) * 2u + local_invocation_id.x;
  let gl_LocalInvocationID = local_invocation_id;
  let i = gl_LocalInvocationIndex;
  if gl_LocalInvocationIndex == 0u {
    mesh.vertex_count = 24u;
    mesh.primitive_count = 24u;
  }
  mesh.vertices[i].gl_Position = vec4f(
    vec2f(f32(i % 6u), f32(i / 6u)) * 0.3f + 0.13f * f32(draw.data) - 0.87f, 0.5f, 1f
  );
  mesh.vertices[i].colour = vec4f(vec3f(gl_LocalInvocationID), f32(draw.data));
  mesh.primitives[i].gl_PrimitivePointIndicesEXT = i;
}
