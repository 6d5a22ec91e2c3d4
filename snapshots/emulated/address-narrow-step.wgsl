struct Struct {
  m0: vec2u,
  m1: vec2u,
}

@group(0) @binding(447) var<storage, read_write> address_buffer0: array<u32>;
@group(0) @binding(999) var<uniform> push_constants: Struct;

@compute @workgroup_size(1)
fn main() {
  address_buffer0[(push_constants.m0.x - 4u) / 4u] = 1u;
  address_buffer0[spv_add64(push_constants.m0, spv_mul64(vec2u(0xffffffffu), vec2u(4u, 0u))).x / 4u] = 0u;
}

fn spv_add64(a: vec2u, b: vec2u) -> vec2u {
  let sum = a + b;
  return vec2u(sum.x, sum.y + u32(sum.x < a.x));
}

fn spv_mul_high_vec2u(a: vec2u, b: vec2u) -> vec2u {
  let mask = vec2u(0xffffu);
  let shift = vec2u(16u);
  let first = (a >> shift) * (b & mask) + (((a & mask) * (b & mask)) >> shift);
  let second = (a & mask) * (b >> shift) + (first & mask);
  return (a >> shift) * (b >> shift) + (first >> shift) + (second >> shift);
}

fn spv_mul64(a: vec2u, b: vec2u) -> vec2u {
  return vec2u(a.x * b.x, spv_mul_high_vec2u(a, b).x + a.x * b.y + a.y * b.x);
}
