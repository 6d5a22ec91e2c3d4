struct Struct {
  m0: array<u32>,
}

@group(0) @binding(0) var<storage, read_write> buffer_0_0: Struct;

@compute @workgroup_size(1)
fn main() {
  let value = buffer_0_0.m0[2];
  let value_1 = -i32(buffer_0_0.m0[9]);
  buffer_0_0.m0[64] = u32(value_1 / i32(value));
  buffer_0_0.m0[65] = u32(value_1 >> value);
  buffer_0_0.m0[66] = u32(value_1 < i32(value));
  buffer_0_0.m0[67] = u32(min(value_1, i32(value)));
  buffer_0_0.m0[68] = u32(value_1) + value;
  buffer_0_0.m0[69] = u32(value_1) >> value;
  buffer_0_0.m0[70] = u32(i32(f32(value_1)));
  buffer_0_0.m0[71] = u32(value_1 % i32(value));
}
