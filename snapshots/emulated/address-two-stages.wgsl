struct Mesh {
  mesh: vec2u,
}

@group(0) @binding(446) var<storage, read_write> address_buffer1: array<u32>;
@group(0) @binding(447) var<storage> address_buffer0: array<u32>;
@group(0) @binding(999) var<uniform> push_constants: Mesh;

@vertex
fn main(@builtin(vertex_index) vertex_index: u32) -> @builtin(position) vec4f {
  let gl_VertexIndex = i32(vertex_index);
  let sum = push_constants.mesh.x + u32(gl_VertexIndex) * 16u;
  return bitcast<vec4f>(
    vec4u(
      address_buffer0[sum / 4u],
      address_buffer0[(sum + 4u) / 4u],
      address_buffer0[(sum + 8u) / 4u],
      address_buffer0[(sum + 12u) / 4u]
    )
  );
}

@fragment
fn main_1(@location(0) @interpolate(flat) counter: vec2u) {
  address_buffer1[counter.x / 4u] = 1u;
}
