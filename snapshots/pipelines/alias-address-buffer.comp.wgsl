struct Push {
  heap: vec2u,
}

@group(0) @binding(447) var<storage, read_write> address_buffer0: array<u32>;
@group(0) @binding(999) var<uniform> push_constants: Push;

@compute @workgroup_size(1)
fn main() {
  address_buffer0[(push_constants.heap.x + 260u) / 4u] = 7u;
  address_buffer0[66] = address_buffer0[65] + 16u;
}
