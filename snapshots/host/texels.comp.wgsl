struct Image_r32uint {
  size: vec3u,
  row_length: u32,
  texels: array<atomic<u32>>,
}

struct Seen {
  seen: array<f32>,
}

@group(0) @binding(0) var<storage, read_write> counts: Image_r32uint;
@group(0) @binding(1) var<storage> bytes: array<u32>;
@group(0) @binding(2) var<storage, read_write> seen: Seen;
@group(0) @binding(501) var<uniform> bytes_size: u32;

fn bytes_load(coords: i32) -> vec4u {
  let at = u32(coords);
  if at >= arrayLength(&bytes) * 4u {
    return vec4u(0u, 0u, 0u, 1u);
  }
  return vec4u(extractBits((bytes[at / 4u] >> ((at & 3u) * 8u)) & 255u, 0u, 8u), 0u, 0u, 1u);
}

fn counts_atomic_add(coords: vec3i, value: u32) -> u32 {
  let at = vec3u(coords);
  if any(at >= counts.size) {
    return 0u;
  }
  return atomicAdd(&counts.texels[(at.z * counts.size.y + at.y) * counts.row_length + at.x], value);
}

@compute @workgroup_size(1)
fn main() {
  let size = vec3i(counts.size);
  let last = i32(bytes_size) - 1i;
  seen.seen[0] = f32(size.x);
  seen.seen[1] = f32(size.y);
  seen.seen[2] = f32(size.z);
  seen.seen[3] = f32(last);
  let result = counts_atomic_add(size - 1i, bytes_load(last).x);
  seen.seen[4] = f32(result);
}
