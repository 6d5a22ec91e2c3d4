struct Shared {
  scale: f32,
  shaded: atomic<u32>,
}

@group(0) @binding(2) var<storage, read_write> shared_: Shared;

@fragment
fn main() -> @location(0) vec4f {
  atomicAdd(&shared_.shaded, 1u);
  return vec4f(shared_.scale);
}
