@group(0) @binding(0) var<storage, read_write> buffer_0_0: array<u32>;

@compute @workgroup_size(1)
fn main() {
  let value = buffer_0_0[2];
  let value_1 = -i32(buffer_0_0[9]);
  let value_2 = u32(value_1);
  buffer_0_0[64] = u32(value_1 / i32(value));
  buffer_0_0[65] = u32(value_1 >> value);
  buffer_0_0[66] = u32(value_1 < i32(value));
  buffer_0_0[67] = u32(min(value_1, i32(value)));
  buffer_0_0[68] = value_2 + value;
  buffer_0_0[69] = value_2 >> value;
  buffer_0_0[70] = u32(i32(f32(value_1)));
  buffer_0_0[71] = u32(value_1 % i32(value));
}
