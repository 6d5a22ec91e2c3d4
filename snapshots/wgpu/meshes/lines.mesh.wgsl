enable wgpu_mesh_shader;

struct Work {
  is_second: bool,
  lanes: vec3u,
  count: u32,
}

struct Payload {
  @size(32) data: Work,
}

struct MeshVertex {
  @builtin(position) gl_Position: vec4f,
  @location(0) colour: vec4f,
}

struct MeshPrimitive {
  @builtin(line_indices) gl_PrimitiveLineIndicesEXT: vec2u,
}

struct Mesh {
  @builtin(vertices) vertices: array<MeshVertex, 2>,
  @builtin(primitives) primitives: array<MeshPrimitive, 1>,
  @builtin(vertex_count) vertex_count: u32,
  @builtin(primitive_count) primitive_count: u32,
}

var<task_payload> work: Payload;
var<workgroup> mesh: Mesh;

fn seen() -> vec4f {
  return vec4f(vec3f(work.data.lanes), f32(work.data.count));
}

@mesh(mesh) @payload(work) @workgroup_size(2)
fn main(
  @builtin(local_invocation_id) local_invocation_id: vec3u,
  @builtin(workgroup_id) gl_WorkGroupID: vec3u,
) {
  let gl_LocalInvocationIndex = local_invocation_id.x;
  let i = gl_LocalInvocationIndex;
  if work.data.is_second && all(gl_WorkGroupID.xy == vec2u(1u)) {
    return;
  }
  if gl_LocalInvocationIndex == 0u {
    mesh.vertex_count = 2u;
    mesh.primitive_count = 1u;
  }
  let cell = vec2f(f32(gl_WorkGroupID.x), f32(gl_WorkGroupID.y + u32(select(0i, 2i, work.data.is_second))));
  let value = f32(i);
  mesh.vertices[i].gl_Position = vec4f(cell * vec2f(1f, 0.5f) + vec2f(0.8f, 0.3f) * value - 0.9f, 0.5f, 1f);
  mesh.vertices[i].colour = seen() + value;
  if i == 0u {
    mesh.primitives[0].gl_PrimitiveLineIndicesEXT = vec2u(1u, 0u);
  }
}
