enable primitive_index;
enable wgpu_mesh_shader;

struct Tally {
  tally: atomic<u32>,
}

struct Work {
  shades: array<f32, 4>,
  row: u32,
}

struct Payload {
  @size(32) data: Work,
}

struct MeshVertex {
  @builtin(position) gl_Position: vec4f,
  @location(0) uv: vec2f,
}

struct MeshPrimitive {
  @builtin(triangle_indices) gl_PrimitiveTriangleIndicesEXT: vec3u,
  @builtin(primitive_index) gl_PrimitiveID: u32,
  @per_primitive @location(1) @interpolate(flat) tint: vec3f,
}

struct Mesh {
  @builtin(vertices) vertices: array<MeshVertex, 6>,
  @builtin(primitives) primitives: array<MeshPrimitive, 3>,
  @builtin(vertex_count) vertex_count: u32,
  @builtin(primitive_count) primitive_count: u32,
}

@group(0) @binding(1) var<storage, read_write> tally: Tally;
var<workgroup> shades: array<f32, 4>;
var<task_payload> work: Payload;
var<workgroup> mesh: Mesh;

@mesh(mesh) @payload(work) @workgroup_size(2, 2)
fn main(
  @builtin(local_invocation_id) local_invocation_id: vec3u,
  @builtin(workgroup_id) gl_WorkGroupID: vec3u,
) {
  let gl_LocalInvocationIndex = local_invocation_id.y * 2u + local_invocation_id.x;
  let gl_LocalInvocationID = local_invocation_id;
  let i = gl_LocalInvocationIndex;
  if gl_LocalInvocationIndex == 0u {
    mesh.vertex_count = 4u;
    mesh.primitive_count = 2u;
  }
  shades[3u - i] = work.data.shades[i];
  workgroupBarrier();
  let corner = vec2f(gl_LocalInvocationID.xy);
  let cell = vec2f(f32(gl_WorkGroupID.x), f32(work.data.row));
  let product = vec4f((cell + corner * 0.9f) * vec2f(0.6f, 0.8f) - 0.93f, 0.3f * f32(i) - 0.5f, 1f) * f32(1u + i);
  mesh.vertices[i].gl_Position = vec4f(product.x, -product.y, (product.z + product.w) * 0.5f, product.w);
  mesh.vertices[i].uv = corner * shades[i];
  if i < 2u {
    mesh.primitives[i].gl_PrimitiveTriangleIndicesEXT = vec3u(i, i + 1u, i + 2u);
    mesh.primitives[i].gl_PrimitiveID = 10u * gl_WorkGroupID.x + i;
    mesh.primitives[i].tint = vec3f(cell, shades[i + 1u]);
  }
  atomicAdd(&tally.tally, i);
}
