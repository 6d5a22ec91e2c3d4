struct Mesh {
  mesh: vec2u,
}

struct Counters {
  copy: vec2u,
  source: vec2u,
}

@group(0) @binding(446) var<storage, read_write> address_buffer1: array<u32>;
@group(0) @binding(447) var<storage> address_buffer0: array<u32>;
@group(0) @binding(999) var<uniform> push_constants: Mesh;
@group(0) @binding(999) var<uniform> push_constants_1: Counters;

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
fn main_1() {
  var temp: u32;
  switch (push_constants_1.source.y - 128u) >> 8u {
    case 0u {
      temp = address_buffer0[push_constants_1.source.x / 4u];
    }
    default {
      temp = address_buffer1[push_constants_1.source.x / 4u];
    }
  }
  address_buffer1[push_constants_1.copy.x / 4u] = temp;
}
