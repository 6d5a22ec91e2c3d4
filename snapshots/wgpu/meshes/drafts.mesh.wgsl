enable clip_distances;
enable wgpu_mesh_shader;

struct MeshVertex {
  @builtin(position) gl_Position: vec4f,
  @builtin(clip_distances) gl_ClipDistance: array<f32, 2>,
  @location(0) basis_0: vec2f,
  @location(1) basis_1: vec2f,
  @location(2) low: vec3f,
  @location(3) @interpolate(flat) extra_number: u32,
  @location(4) extra_wide: vec4f,
}

struct MeshPrimitive {
  @builtin(triangle_indices) gl_PrimitiveTriangleIndicesEXT: vec3u,
  @per_primitive @location(5) @interpolate(flat) pair: vec2i,
}

struct Mesh {
  @builtin(vertices) vertices: array<MeshVertex, 6>,
  @builtin(primitives) primitives: array<MeshPrimitive, 2>,
  @builtin(vertex_count) vertex_count: u32,
  @builtin(primitive_count) primitive_count: u32,
}

@id(0) override constant0: u32 = 4u;

var<workgroup> low_draft: array<vec2f, 6>;
var<workgroup> low_draft_1: array<f32, 6>;
var<workgroup> mesh: Mesh;
var<private> gl_LocalInvocationIndex: u32;
var<workgroup> gl_Position_draft: array<array<f32, 4>, 6>;
var<workgroup> pair_draft: array<array<i32, 2>, 2>;

fn begin() {
  if gl_LocalInvocationIndex == 0u {
    mesh.vertex_count = 6u;
    mesh.primitive_count = 2u;
  }
}

fn lane(vertex: u32, lane_1: u32, gl_WorkGroupID: vec3u) {
  var corner = vec2f(f32(vertex % 3u == 1u), f32(vertex % 3u == 2u)) * 0.85f
      + vec2f(f32(gl_WorkGroupID.x), f32(vertex / 3u)) - 0.95f;
  gl_Position_draft[vertex][lane_1] = vec4f(corner, 0.1f * f32(vertex), 1f)[lane_1];
  if lane_1 >= 2u {
    return;
  }
  mesh.vertices[vertex].gl_ClipDistance[lane_1] = 0.73f - corner[lane_1];
  let sum = corner + f32(lane_1);
  if lane_1 == 0u {
    mesh.vertices[vertex].basis_0 = sum;
  }
  if lane_1 == 1u {
    mesh.vertices[vertex].basis_1 = sum;
  }
  if vertex < 2u {
    pair_draft[vertex][lane_1] = i32(vertex) - 5i * i32(lane_1);
  }
}

@mesh(mesh) @workgroup_size(constant0)
fn main(
  @builtin(workgroup_id) gl_WorkGroupID: vec3u,
  @builtin(local_invocation_id) local_invocation_id: vec3u,
) {
  gl_LocalInvocationIndex = local_invocation_id.x;
  begin();
  for (var i = gl_LocalInvocationIndex; i < 24u; i += constant0) {
    lane(i / 4u, i % 4u, gl_WorkGroupID);
  }
  if gl_LocalInvocationIndex <= 0u {
    for (var vertex = 0u; vertex < 6u; vertex++) {
      low_draft[vertex] = vec2f(f32(vertex), 1f);
      low_draft_1[vertex] = -f32(vertex);
      mesh.vertices[vertex].extra_number = vertex + 7u;
      mesh.vertices[vertex].extra_wide = vec4f(f32(vertex), 2f, 3f, 4f);
    }
    mesh.primitives[0].gl_PrimitiveTriangleIndicesEXT = vec3u(0u, 1u, 2u);
    mesh.primitives[1].gl_PrimitiveTriangleIndicesEXT = vec3u(5u, 4u, 3u);
  }
  workgroupBarrier();
  for (var i = gl_LocalInvocationIndex; i < 6u; i += constant0) {
    mesh.vertices[i].gl_Position = vec4f(
      gl_Position_draft[i][0], gl_Position_draft[i][1], gl_Position_draft[i][2], gl_Position_draft[i][3]
    );
    mesh.vertices[i].low = vec3f(low_draft[i], low_draft_1[i]);
  }
  for (var i = gl_LocalInvocationIndex; i < 2u; i += constant0) {
    mesh.primitives[i].pair = vec2i(pair_draft[i][0], pair_draft[i][1]);
  }
}
