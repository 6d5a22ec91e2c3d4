struct Struct {
  m0: mat2x2f,
  m1: u32,
  m2: vec2f,
  m3: vec2f,
}

@group(0) @binding(0) var<storage, read_write> buffer_0_0: Struct;

@compute @workgroup_size(1)
fn main() {
  let value = buffer_0_0.m1;
  buffer_0_0.m1 = select(
    select(2u, 3u, all(vec2u(0u, value * 4u) == vec2u(0u, 4u))),
    1u,
    all(select(vec2u(0u, 32u), vec2u(0u, 24u), value == 0u) == vec2u(0u, 4u))
  );
}
