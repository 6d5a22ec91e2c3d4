struct Push {
  padding: u32,
  marks: vec2u,
}

@group(0) @binding(447) var<storage, read_write> address_buffer0: array<atomic<u32>>;
@group(0) @binding(999) var<uniform> push_constants: Push;

@fragment
fn main() -> @location(0) vec4f {
  atomicExchange(&address_buffer0[push_constants.marks.x / 4u], 77u);
  return vec4f(1f);
}
