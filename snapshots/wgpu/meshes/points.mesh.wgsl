enable wgpu_mesh_shader;

struct Payload {
  @size(16) data: u32,
}

struct MeshVertex {
  @builtin(position) gl_Position: vec4f,
  @location(0) colour: vec4f,
}

struct MeshPrimitive {
  @builtin(point_index) gl_PrimitivePointIndicesEXT: u32,
}

struct Mesh {
  @builtin(vertices) vertices: array<MeshVertex, 4>,
  @builtin(primitives) primitives: array<MeshPrimitive, 4>,
  @builtin(vertex_count) vertex_count: u32,
  @builtin(primitive_count) primitive_count: u32,
}

var<task_payload> payload: Payload;
var<workgroup> mesh: Mesh;

@mesh(mesh) @payload(payload) @workgroup_size(4)
fn main(
  @builtin(local_invocation_index) gl_LocalInvocationIndex: u32,
  @builtin(workgroup_id) gl_WorkGroupID: vec3u,
  @builtin(subgroup_id) gl_SubgroupID: u32,
) {
  let quotient = gl_LocalInvocationIndex / 2u;
  let gl_LocalInvocationID = vec3u(gl_LocalInvocationIndex % 2u, quotient % 2u, quotient / 2u);
  let gl_GlobalInvocationID = gl_WorkGroupID * vec3u(2u, 2u, 1u) + gl_LocalInvocationID;
  let i = gl_LocalInvocationIndex;
  if gl_LocalInvocationIndex == 0u {
    mesh.vertex_count = 4u;
    mesh.primitive_count = 4u;
  }
  mesh.vertices[i].gl_Position = vec4f(vec2f(gl_LocalInvocationID.xy) * 0.3f + f32(gl_WorkGroupID.z) - 0.7f, 0.5f, 1f);
  mesh.vertices[i].colour = vec4f(f32(subgroupAdd(i)), f32(gl_SubgroupID), vec2f(gl_GlobalInvocationID.yz));
  mesh.primitives[i].gl_PrimitivePointIndicesEXT = 3u - i;
}
