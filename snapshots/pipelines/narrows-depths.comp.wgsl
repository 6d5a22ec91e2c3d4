struct Image_r32uint {
  size: vec3u,
  row_length: u32,
  texels: array<atomic<u32>>,
}

@group(0) @binding(0) var<storage, read_write> depths: Image_r32uint;
@group(0) @binding(1) var<storage> candidates: array<u32>;
@group(0) @binding(501) var<uniform> candidates_size: u32;

fn candidates_load(coords: i32) -> vec4u {
  let at = u32(coords);
  if at >= arrayLength(&candidates) * 4u / 2u {
    return vec4u(0u, 0u, 0u, 1u);
  }
  return vec4u(extractBits((candidates[at / 2u] >> ((at & 1u) * 16u)) & 65535u, 0u, 16u), 0u, 0u, 1u);
}

fn depths_atomic_u_min(coords: vec2i, value: u32) -> u32 {
  let at = vec2u(coords);
  if any(at >= depths.size.xy) {
    return 0u;
  }
  return atomicMin(&depths.texels[at.y * depths.row_length + at.x], value);
}

@compute @workgroup_size(1)
fn main(@builtin(global_invocation_id) gl_GlobalInvocationID: vec3u) {
  depths_atomic_u_min(vec3i(gl_GlobalInvocationID).xy, candidates_load(i32(candidates_size) - 1i).x);
}
