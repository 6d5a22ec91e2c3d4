struct Stride2048 {
  value: u32,
  padding: array<vec4u, 127>,
}

struct Struct_1 {
  m0: u32,
  m1: u32,
  padding: array<vec4u, 127>,
}

struct Struct {
  m0: array<Stride2048, 2>,
  m1: array<Struct_1, 2>,
}

struct Stride2048_1 {
  value: u32,
  padding: array<u32, 511>,
}

struct Struct_3 {
  m0: u32,
  m1: u32,
  padding: array<u32, 510>,
}

struct Struct_2 {
  m0: array<Stride2048_1, 2>,
  m1: array<Struct_3, 2>,
}

@group(0) @binding(0) var<uniform> buffer_0_0: Struct;
@group(0) @binding(1) var<storage, read_write> buffer_0_1: Struct_2;

@compute @workgroup_size(1)
fn main() {
  buffer_0_1.m0[0].value = buffer_0_0.m0[0].value;
  buffer_0_1.m0[1].value = buffer_0_0.m0[1].value;
  buffer_0_1.m1[0].m0 = buffer_0_0.m1[0].m0;
  buffer_0_1.m1[0].m1 = buffer_0_0.m1[0].m1;
  buffer_0_1.m1[1].m0 = buffer_0_0.m1[1].m0;
  buffer_0_1.m1[1].m1 = buffer_0_0.m1[1].m1;
}
