@group(0) @binding(0) var<storage, read_write> buffer_0_0: array<u32>;

@compute @workgroup_size(1)
fn main() {
  buffer_0_0[select(vec2u(0u, 280u), vec2u(0u, 284u), buffer_0_0[1] == 1u).y / 4u] = 5u;
}
