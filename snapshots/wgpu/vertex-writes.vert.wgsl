struct Seen {
  mask: atomic<u32>,
  places: array<vec4f, 3>,
}

struct Shared {
  scale: f32,
  shaded: u32,
}

@group(0) @binding(0) var<storage, read_write> seen: Seen;
@group(0) @binding(1) var marks: texture_storage_2d<r32float, write>;
@group(0) @binding(2) var<storage> shared_: Shared;

@vertex
fn main(@builtin(vertex_index) vertex_index: u32) -> @builtin(position) vec4f {
  let gl_VertexIndex = i32(vertex_index);
  let gl_Position = vec4f(f32(gl_VertexIndex & 1i), f32(gl_VertexIndex >> 1u), 0.5f, 1f);
  atomicAnd(&seen.mask, ~(1u << u32(gl_VertexIndex)));
  seen.places[gl_VertexIndex] = gl_Position * shared_.scale;
  textureStore(marks, vec2i(gl_VertexIndex, 0i), vec4f(f32(gl_VertexIndex)));
  return gl_Position;
}
