struct Image_r32uint {
  size: vec3u,
  row_length: u32,
  texels: array<atomic<u32>>,
}

@group(0) @binding(0) var<storage, read_write> nearest: Image_r32uint;

fn nearest_atomic_u_max(coords: vec2i, value: u32) -> u32 {
  let at = vec2u(coords);
  if any(at >= nearest.size.xy) {
    return 0u;
  }
  return atomicMax(&nearest.texels[at.y * nearest.row_length + at.x], value);
}

@compute @workgroup_size(8)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  nearest_atomic_u_max(vec2i(0i), gl_LocalInvocationIndex);
}
