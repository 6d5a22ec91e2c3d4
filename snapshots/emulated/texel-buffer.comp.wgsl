@group(0) @binding(0) var<storage, read_write> counts: array<u32>;
@group(0) @binding(1) var<storage> weights: array<f32>;

fn counts_load(coords: i32) -> vec4u {
  let at = u32(coords);
  if at >= arrayLength(&counts) {
    return vec4u(0u, 0u, 0u, 1u);
  }
  return vec4u(counts[at], 0u, 0u, 1u);
}

fn weights_load(coords: i32) -> vec4f {
  let at = u32(coords);
  if at >= arrayLength(&weights) {
    return vec4f(0f, 0f, 0f, 1f);
  }
  return vec4f(weights[at], 0f, 0f, 1f);
}

fn counts_store(coords: i32, value: vec4u) {
  let at = u32(coords);
  if at >= arrayLength(&counts) {
    return;
  }
  counts[at] = value.x;
}

@compute @workgroup_size(1)
fn main() {
  counts_store(64i, counts_load(3i) + u32(weights_load(2i).x));
}
