struct Image_r32uint {
  size: vec3u,
  row_length: u32,
  texels: array<u32>,
}

@group(0) @binding(0) var<storage, read_write> nearest: Image_r32uint;

fn nearest_store(coords: vec2i, value: vec4u) {
  let at = vec2u(coords);
  if any(at >= nearest.size.xy) {
    return;
  }
  nearest.texels[at.y * nearest.row_length + at.x] = value.x;
}

@compute @workgroup_size(8)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  nearest_store(vec2i(i32(gl_LocalInvocationIndex)), vec4u(0u));
}
