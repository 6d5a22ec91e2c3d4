struct Sparse {
  first: u32,
  @size(16372) padding: array<vec4u, 1023>,
  last: u32,
}

struct Near {
  a: u32,
  b: u32,
}

struct Gaps {
  padding: u32,
  padding_1: array<u32, 2999>,
  first: u32,
  padding_2: array<u32, 4095>,
  near: Near,
  padding_3: array<u32, 2902>,
  rest: array<u32>,
}

@group(0) @binding(0) var<uniform> sparse: Sparse;
@group(0) @binding(1) var<storage, read_write> gaps: Gaps;

@compute @workgroup_size(1)
fn main() {
  gaps.first += sparse.first;
  gaps.near.a = gaps.near.b;
  gaps.near.b = sparse.last;
  gaps.rest[1] = arrayLength(&gaps.rest);
}
