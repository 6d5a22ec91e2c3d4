struct P {
  head: vec2u,
  total: vec2u,
}

@group(0) @binding(447) var<storage, read_write> address_buffer0: array<atomic<u32>>;
@group(0) @binding(999) var<uniform> push_constants: P;

@compute @workgroup_size(1)
fn main() {
  var sum = 0u;
  var at = push_constants.head;
  while any(at != vec2u(0u)) {
    let value = atomicLoad(&address_buffer0[(at.x + 8u) / 4u]);
    sum += value;
    let value_1 = atomicLoad(&address_buffer0[at.x / 4u]);
    let value_2 = atomicLoad(&address_buffer0[(at.x + 4u) / 4u]);
    at = vec2u(value_1, value_2);
  }
  atomicAdd(&address_buffer0[((push_constants.total + vec2u(16u, 0u)).x + 8u) / 4u], sum);
}
