struct VertexOutput {
  @builtin(position) gl_Position: vec4f,
  @location(0) offset: vec4f,
}

@group(0) @binding(0) var<storage> offsets: array<vec2u>;

fn offsets_load(coords: i32) -> vec4f {
  let at = u32(coords);
  if at >= arrayLength(&offsets) {
    return vec4f(0f);
  }
  let offsets_1 = offsets[at];
  return vec4f(unpack2x16float(offsets_1.x), unpack2x16float(offsets_1.y));
}

@vertex
fn main(
  @location(0) position: vec4f,
  @builtin(vertex_index) vertex_index: u32,
) -> VertexOutput {
  var out: VertexOutput;
  let gl_VertexIndex = i32(vertex_index);
  out.offset = offsets_load(gl_VertexIndex);
  out.gl_Position = position;
  return out;
}
