@group(0) @binding(0) var<storage, read_write> io: array<u32>;

@compute @workgroup_size(1)
fn main() {
  let value = io[0];
  let value_1 = io[1];
  let value_2 = i32(value);
  io[2] = u32(value_2 < i32(value_1));
  io[3] = u32(value < value_1);
  io[4] = u32(value_2 >> value_1);
  io[5] = value >> value_1;
  io[6] = u32(value_2 / i32(value_1));
  io[7] = bitcast<u32>(f32(value_2));
}
